import { Scissors } from "lucide-preact";
import type { OfferView, RunView } from "../../../schemas/campaign";
import { announce, Button } from "../../../ui";
import { t } from "../../../words";
import { choose, latestHouse, useNight } from "./api";
import { Cards, Dream, Speech, Standing, useArrival } from "./parts";
import { DeckButton } from "./Town";

/** The story of a dream that was won, and one of its rewards. */
export function Reward({ run, offer }: { run: RunView; offer: OfferView }) {
  const night = useNight();
  const { prize, choices, again } = offer;
  const house = latestHouse(run);
  const heading = useArrival();

  async function pick(choice: string | null, news = "") {
    await choose(night, "pick", { choice });
    announce(news);
  }

  function removeButton(id: string) {
    const { name } = night.face(id);
    return (
      <Button kind="primary" icon={Scissors} onClick={() => pick(id, t("night-removed", { name }))}>
        {t("night-remove", { name })}
      </Button>
    );
  }

  return (
    <>
      {house && prize === "bundle" && !again && (
        <div class="panel night-story">
          <Speech house={house} line="beaten" />
          <Dream house={house} role={run.role} />
        </div>
      )}
      <div>
        <h2 ref={heading} tabIndex={-1}>
          {again ? t(`night-again-${prize}`) : t(`night-offer-${prize}`)}
        </h2>
        <p class="soft">{t(`night-offer-hint-${prize}`)}</p>
      </div>
      {prize === "removal" ? (
        <Cards
          cards={Object.fromEntries(choices.map(({ id }) => [id, run.cards[id] ?? 1]))}
          footer={removeButton}
        />
      ) : (
        <ul class="night-choices">
          {choices.map(({ id, cards }) => {
            const name = prize === "bundle" ? t(`night-bundle-${id}`) : night.face(id).name;
            return (
              <li key={id} class="panel" data-prize={prize}>
                {prize === "bundle" ? <h3>{name}</h3> : <Standing id={id} />}
                {prize === "bundle" && <Cards cards={cards} />}
                <Button
                  kind="primary"
                  size="small"
                  aria-label={t("night-take-named", { name })}
                  onClick={() => pick(id, t("night-took", { name }))}
                >
                  {t("night-take")}
                </Button>
              </li>
            );
          })}
        </ul>
      )}
      <div class="row night-actions">
        {prize !== "removal" && <DeckButton run={run} />}
        <Button size="small" onClick={() => pick(null)}>
          {t("night-leave")}
        </Button>
      </div>
    </>
  );
}

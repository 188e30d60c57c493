import { DoorOpen, Flag, Heart, HeartCrack, Layers, Swords } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { forgetTable } from "../../../connection/kept";
import type { HouseView, RunView } from "../../../schemas/campaign";
import { ask, Button, Sheet } from "../../../ui";
import { t } from "../../../words";
import { choose, enter, latestHouse, pictureOf, useNight } from "./api";
import { Cards, Dream, Speech, Standing, sizeOf } from "./parts";
import { prizeText, TownMap } from "./TownMap";

function House({ run, house, onClose }: { run: RunView; house: HouseView; onClose(): void }) {
  const night = useNight();
  const { rival, state, twist, charms, keepsake } = house;
  const footer = state === "open" && (
    <Button kind="primary" icon={DoorOpen} onClick={() => enter(night, house)}>
      {run.table ? t("night-resume") : t("night-enter")}
    </Button>
  );
  const title = `${house.name}, ${t(`night-rival-${rival}`)}`;
  return (
    <Sheet title={title} class="night-sheet" onClose={onClose} footer={footer}>
      <Speech house={house} line={state === "won" ? "beaten" : "hello"} />
      <Dream house={house} role={state === "won" ? run.role : undefined} />
      {state !== "won" && (
        <>
          <p>
            <b>{t(`night-rival-${rival}.plan`)}</b>{" "}
            <small class="soft">{t(`table-level-${house.bot}`)}</small>
          </p>
          {[...(twist ? [twist] : []), ...charms].map((id) => (
            <Standing key={id} id={id} />
          ))}
          <Cards cards={house.cards} />
          <h3>{t("night-prize-title")}</h3>
          <p>{prizeText(house, night.face)}</p>
          {keepsake && <Standing id={keepsake} />}
        </>
      )}
    </Sheet>
  );
}

/** Opens the run's keepsakes and cards. */
export function DeckButton({ run, children }: { run: RunView; children?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const title = t("night-your-deck", { count: sizeOf(run.cards) });
  return (
    <>
      <Button size="small" icon={Layers} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Sheet wide title={title} onClose={() => setOpen(false)}>
          {run.keepsakes.length > 0 && <h3>{t("night-keepsakes")}</h3>}
          {run.keepsakes.map((id) => (
            <Standing key={id} id={id} />
          ))}
          <Cards cards={run.cards} />
          {children}
        </Sheet>
      )}
    </>
  );
}

function GiveUp({ run }: { run: RunView }) {
  const night = useNight();
  async function giveUp() {
    const title = t("night-give-up");
    if (!(await ask({ title, text: t("night-give-up-text"), yes: title, danger: true }))) return;
    await choose(night, "put-away");
    if (run.table) forgetTable(run.table);
  }
  return (
    <Button kind="danger" size="small" icon={Flag} onClick={giveUp}>
      {t("night-give-up")}
    </Button>
  );
}

/** What the rival said after a duel that was not won, and what that means for the run. */
function Setback({ run }: { run: RunView }) {
  const house = latestHouse(run);
  if (!house || run.table || run.latest?.result === "won") return null;
  if (run.latest?.result === "drawn") return <p role="status">{t("night-after-drawn")}</p>;
  return (
    <div class="night-setback" role="status">
      <Speech house={house} line="gloat" />
      <p>{house.twist ? t("night-after-lost-boss") : t("night-after-lost")}</p>
    </div>
  );
}

/** The map, beside how the run stands. */
export function Town({ run, players }: { run: RunView; players: ComponentChildren }) {
  const night = useNight();
  const [rival, setRival] = useState<string>();
  const shown = run.houses.find((house) => house.rival === rival);
  const open = run.houses.filter(({ state }) => state === "open");
  const playing = run.table && open[0];
  return (
    <>
      {players}
      <div class="night-town">
        <div class="panel night-status">
          <Setback run={run} />
          <div>
            <h2>{t("night-progress", { number: run.dreams_won + 1, total: run.dreams })}</h2>
            <small class="night-life" data-forgiven={run.forgiven}>
              {run.forgiven ? <Heart /> : <HeartCrack />}
              {run.forgiven ? t("night-forgiven") : t("night-last-chance")}
            </small>
          </div>
          <DeckButton run={run}>
            <GiveUp run={run} />
          </DeckButton>
          {playing ? (
            <Button kind="primary" wide icon={Swords} onClick={() => enter(night, playing)}>
              {t("night-resume")}
            </Button>
          ) : (
            run.dreams_won === 0 && !run.latest && <p class="soft">{t("night-choose-house")}</p>
          )}
          <div class="night-wide stack">
            {open.map((house) => (
              <button
                key={house.rival}
                type="button"
                class="night-rival"
                onClick={() => setRival(house.rival)}
              >
                <img src={pictureOf(house.rival)} alt="" />
                <span>
                  <b>{house.name}</b> {t(`night-rival-${house.rival}.plan`)}{" "}
                  <small>{prizeText(house, night.face)}</small>
                </span>
              </button>
            ))}
          </div>
          {run.keepsakes.length > 0 && (
            <ul class="night-kept" aria-label={t("night-keepsakes")}>
              {run.keepsakes.map(night.face).map(({ id, name, picture }) => (
                <li key={id}>
                  <img src={picture} alt={name} title={name} />
                </li>
              ))}
            </ul>
          )}
        </div>
        <TownMap run={run} onOpen={(house) => setRival(house.rival)} />
      </div>
      {shown && <House run={run} house={shown} onClose={() => setRival(undefined)} />}
    </>
  );
}

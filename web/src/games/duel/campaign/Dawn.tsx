import { Archive, LockOpen, MoonStar } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { RunView } from "../../../schemas/campaign";
import { Button, LinkButton } from "../../../ui";
import { t } from "../../../words";
import { choose, keepDeck, latestHouse, pictureOf, useNight } from "./api";
import { Dream, Speech, useArrival } from "./parts";
import { DeckButton } from "./Town";

/** A run's end: how it went, what it opened, and its deck. */
export function Dawn({ run, players }: { run: RunView; players: ComponentChildren }) {
  const night = useNight();
  const heading = useArrival();
  const house = latestHouse(run);
  const won = run.status === "won";
  const dreams = run.houses.filter((each) => each.state === "won" && each !== house);
  const opened = [
    run.opened_deck && t("night-opened-deck", { name: t(`night-starter-${run.opened_deck}`) }),
    run.opened_difficulty &&
      t("night-opened-difficulty", { name: t(`night-level-${run.opened_difficulty}`) }),
  ].filter(Boolean);
  return (
    <div class="night-begin">
      <div class="night-cover">
        <img src={pictureOf(won ? "morning" : "cover")} alt="" />
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {t(`night-end-${run.status}`)}
          </h2>
          <p>{t("night-end-count", { count: run.dreams_won, total: run.dreams })}</p>
        </div>
      </div>
      <div class="stack">
        {house && <Speech house={house} line={won ? "beaten" : "gloat"} />}
        {house && won && <Dream house={house} role={run.role} />}
        {opened.map((text) => (
          <p key={text} class="night-opened">
            <LockOpen /> {text}
          </p>
        ))}
        <div class="row night-actions">
          <DeckButton run={run} />
          {night.view.deck_kept ? (
            <LinkButton size="small" icon={Archive} href={`#/decks/night-${run.id}`}>
              {t("night-open-deck")}
            </LinkButton>
          ) : (
            <Button size="small" icon={Archive} onClick={() => keepDeck(night)}>
              {t("night-keep-deck")}
            </Button>
          )}
        </div>
        <Button kind="primary" icon={MoonStar} onClick={() => choose(night, "put-away")}>
          {t("night-another")}
        </Button>
        {dreams.length > 0 && <h3>{t("night-end-dreams")}</h3>}
        {dreams.map((each) => (
          <Dream key={each.rival} house={each} role={run.role} />
        ))}
        {players}
      </div>
    </div>
  );
}

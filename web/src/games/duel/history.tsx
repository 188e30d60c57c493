// Duels on the shelf: each deck's record, and each duel with its replay.
import { Handshake, Moon, Play, Trash2, Trophy } from "lucide-preact";
import { useId } from "preact/hooks";
import type { KeepsakeEntry, Series } from "../../schemas/history";
import { dayOf, deleteKeepsake, useKeepsakes, useSeries } from "../../shelf/history/api";
import { ShowMore } from "../../shelf/history/Bookshelf";
import type { HistoryModule } from "../../shelf/history/module";
import { IconButton, LinkButton } from "../../ui";
import { hasMessage, t } from "../../words";

const DUELS_AT_ONCE = 12;

function deckName(stored: unknown): string {
  const name = String(stored ?? "");
  return hasMessage(`duel-deck-${name}`) ? t(`duel-deck-${name}`) : name || t("shop-deck-untitled");
}

function DeckRecord({ series, scores }: Series) {
  const times = (score: number) => scores.find(([made]) => made === score)?.[1] ?? 0;
  const [wins, losses, draws] = [times(1), times(-1), times(0)];
  return (
    <li>
      <span class="history-row-text">
        <b>{deckName(series.deck)}</b>
        <small>{t("history-record", { wins, losses, draws })}</small>
      </span>
      <span class="history-figure" aria-hidden="true">
        {wins}–{losses}
      </span>
    </li>
  );
}

/** It is told from this shelf's seat, or if it had both, from the winner's. */
function Duel({ entry }: { entry: KeepsakeEntry }) {
  const { id, names, loadouts, own, facts } = entry;
  const winner = typeof facts.winner === "number" ? facts.winner : null;
  const seat = own.length === 1 ? (own[0] ?? 0) : (winner ?? 0);
  const sides = { name: names[seat] ?? "", opponent: names[1 - seat] ?? "" };
  const [result, Icon] =
    winner === null
      ? [t("history-drew", sides), Handshake]
      : winner === seat
        ? [t("history-won", sides), Trophy]
        : [t("history-lost", sides), Moon];
  const decks = { own: deckName(loadouts[seat]?.name), other: deckName(loadouts[1 - seat]?.name) };
  return (
    <li>
      <span class="history-figure">
        <Icon />
      </span>
      <span class="history-row-text">
        <b>{result}</b>
        <small>{t("history-decks", decks)}</small>
        <small>{dayOf(entry)}</small>
      </span>
      <span>
        {facts.replay !== false && (
          <LinkButton icon={Play} href={`#/replay/shelf/${id}`} label={t("duel-end-replay")} />
        )}
        <IconButton
          icon={Trash2}
          label={t("history-delete")}
          onClick={() => deleteKeepsake(entry, t("history-delete-duel"))}
        />
      </span>
    </li>
  );
}

function Section() {
  const duels = useKeepsakes(["duel"], DUELS_AT_ONCE);
  const records = useSeries("duel");
  const heading = useId();
  if (!duels.value?.length) return null;
  return (
    <section class="stack" aria-labelledby={heading}>
      <h2 id={heading}>{t("history-duels")}</h2>
      <ul class="history-rows" aria-labelledby={heading}>
        {duels.value.map((entry) => (
          <Duel key={entry.id} entry={entry} />
        ))}
      </ul>
      <ShowMore list={duels} label={t("history-more-duels")} />
      {records.length > 0 && (
        <>
          <h3 id={`${heading}-records`}>{t("history-records")}</h3>
          <ul class="history-rows" aria-labelledby={`${heading}-records`}>
            {records.map((record) => (
              <DeckRecord key={String(record.series.deck)} {...record} />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

export default { Section } satisfies HistoryModule;

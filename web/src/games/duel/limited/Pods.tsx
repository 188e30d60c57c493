// Who sits where, and where the packs are. None of it names a card.
import { Check, RotateCcw, RotateCw } from "lucide-preact";
import type { DraftPod, DraftSeat, LimitedView } from "../../../schemas/limited";
import type { TournamentView } from "../../../schemas/tournaments";
import { Avatar } from "../../../ui";
import { t } from "../../../words";
import { CardBack } from "../cards";

const PACKS_DRAWN = 4;

function doing({ phase, picked, waiting }: DraftSeat): string {
  if (phase === "picking") return t("limited-seat-picking", { picked, waiting });
  return t(phase === "done" ? "club-has-deck" : "limited-seat-building");
}

/** A row on a phone, and a ring in `Room`. */
export function Pod({ pod, tournament }: { pod: DraftPod; tournament: TournamentView }) {
  return (
    <ol class="limited-pod" aria-label={t("limited-pod")}>
      {pod.seats.map((seat, place) => {
        const line = tournament.standings.find(({ player }) => player === seat.player);
        const name = line?.name ?? "";
        return (
          <li
            key={seat.player}
            aria-current={seat.player === tournament.you || undefined}
            style={{ "--angle": `${(360 * place) / pod.seats.length}deg` }}
          >
            <Avatar name={name} seat={place} bot={line?.bot} away={line?.dropped} size="1em" />
            <b>{name}</b>
            <span class="limited-packs" aria-hidden="true">
              {Array.from({ length: Math.min(seat.waiting, PACKS_DRAWN) }, (_, pack) => (
                <CardBack key={pack} />
              ))}
              {seat.phase === "done" && <Check />}
            </span>
            <span class="sr-only">{doing(seat)}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** For a TV, and for anyone else who holds no cards. */
export function Room({ stage, tournament }: { stage: LimitedView; tournament: TournamentView }) {
  const { pods, packs } = stage;
  const playing = tournament.standings.filter(({ dropped }) => !dropped);
  const progress = t("limited-decks-in", {
    ready: playing.filter(({ ready }) => ready).length,
    players: playing.length,
  });
  if (!pods.length) {
    return (
      <section class="panel limited-sealed" aria-label={t("club-decks-sealed")}>
        <div aria-hidden="true">
          {Array.from({ length: packs }, (_, pack) => (
            <CardBack key={pack} />
          ))}
        </div>
        <p>{progress}</p>
      </section>
    );
  }
  return (
    <section
      class="panel limited-room"
      aria-label={t("club-decks-draft")}
      style={{ "--columns": Math.ceil(Math.sqrt(pods.length)) }}
    >
      {pods.map((pod, number) => {
        const picking = pod.seats.some(({ phase }) => phase === "picking");
        return (
          <div key={number} class="limited-ring">
            <p>
              {picking && (pod.round % 2 ? <RotateCw /> : <RotateCcw />)}
              {picking ? t("limited-pack-of", { pack: pod.round, packs }) : progress}
            </p>
            <Pod {...{ pod, tournament }} />
          </div>
        );
      })}
    </section>
  );
}

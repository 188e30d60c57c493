import { Armchair, ArrowLeftRight, Eye } from "lucide-preact";
import type { Command, PersonView } from "../../schemas/tables";
import { Button, Switch, toastError } from "../../ui";
import { t } from "../../words";
import type { Sitting } from "../sitting";
import { isBot } from "./people";

interface Props {
  sitting: Sitting;
  person: PersonView;
  onClose(): void;
}

/** The ways between a seat, the queue and watching: one's own, or anyone's for a host. */
export function Seating({ sitting, person, onClose }: Props) {
  const { connection, snapshot, ours, seats, facts, nameOf } = sitting;
  const lobby = snapshot.status === "lobby";
  const sits = person.seat !== null;
  if (isBot(person) || (sits && !lobby)) return null;
  const queues = snapshot.queue.includes(person.id);
  const free = lobby && seats.length < facts.max_seats;
  const own = ours.includes(person) ? person.id : undefined;
  const send = (command: Command, as?: number) => connection.command(command, as).then(onClose);
  return (
    <>
      {!sits && !queues && (
        <Button icon={Armchair} onClick={() => send({ op: "take_seat", person: person.id }, own)}>
          {t(free ? "seating-take-seat" : "seating-join-queue")}
        </Button>
      )}
      {snapshot.host &&
        lobby &&
        !sits &&
        seats.map((player) => (
          <Button
            key={player.id}
            icon={ArrowLeftRight}
            onClick={() => send({ op: "swap", watcher: person.id, player: player.id })}
          >
            {t("seating-swap", { name: nameOf(player) })}
          </Button>
        ))}
      {(sits || queues) && (
        <Button icon={Eye} onClick={() => send({ op: "watch", person: person.id }, own)}>
          {t(sits ? "seating-step-back" : "seating-leave-queue")}
        </Button>
      )}
    </>
  );
}

/** The lobby's switch, shown once a game with a winner has more people than seats. */
export function WinnerStays({ sitting: { connection, snapshot, facts } }: { sitting: Sitting }) {
  if (!facts.has_winner || !(snapshot.queue.length || snapshot.winner_stays)) return null;
  const change = (on: boolean) => connection.command({ op: "winner_stays", on }).catch(toastError);
  return (
    <Switch
      label={t("seating-winner-stays")}
      hint={t("seating-winner-stays.hint")}
      value={snapshot.winner_stays}
      onChange={snapshot.host ? change : null}
    />
  );
}

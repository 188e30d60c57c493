import { about } from "../connection";
import type { TableConnection } from "../connection/table";
import type { TableLink } from "../game";
import type { GameFacts, PersonView, Snapshot } from "../schemas/tables";
import { t } from "../words";
import { namesOf, seated } from "./people/people";

/** The table as this device sits at it, which every table screen is drawn from. */
export interface Sitting {
  connection: TableConnection;
  /** The hosting token's snapshot if there is one, or else the first. */
  snapshot: Snapshot;
  /** The snapshots of this device's seats, in seat order. */
  local: Snapshot[];
  /** The people on this device, seated or not. */
  ours: PersonView[];
  seats: PersonView[];
  facts: GameFacts;
  /** This screen only shows the table. */
  tv: boolean;
  nameOf(person: PersonView): string;
  link(person?: number | null): TableLink;
}

export function sittingAt(
  connection: TableConnection,
  snapshots: [Snapshot, ...Snapshot[]],
): Sitting {
  const snapshot = snapshots.find(({ host }) => host) ?? snapshots[0];
  const names = namesOf(snapshot.people);
  const seats = seated(snapshot.people);
  const nameOf = (person?: PersonView) => names.get(person?.id ?? -1) ?? t("table-someone");
  const local = snapshots
    .filter(({ seat, round, status }) => {
      return seat !== null && round === snapshot.round && status === snapshot.status;
    })
    .sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0));
  return {
    connection,
    snapshot,
    local,
    ours: snapshot.people.filter(({ id, name }) => name && snapshots.some(({ you }) => you === id)),
    seats,
    facts: about().games[snapshot.game] as GameFacts,
    tv:
      !local.length &&
      (snapshot.tv || connection.watching || (!!snapshot.tournament && snapshot.you === null)),
    nameOf,
    link: (person) => ({
      request: (path, init) => connection.request(path, init, person),
      now: () => connection.clock.now(),
      nameOf: (seat) => nameOf(seats.find((one) => one.seat === seat)),
    }),
  };
}

import type { Hint } from "../../../schemas/coach";
import { Loading } from "../../../ui";
import { type Faces, faceIn, useTableFaces } from "../cards";
import { isGuided } from "../guide/deal";
import { useGuide } from "../guide/guide";
import { puzzleAt } from "../puzzles/api";
import { PuzzleBoard } from "../puzzles/PuzzleBoard";
import type { Cast, DuelProps } from "../types";
import { Consent } from "./Consent";
import { Duel } from "./Duel";
import { Ending } from "./Ending";
import { useHistory } from "./log/history";
import { Deadline } from "./mat/Clock";

export function Board(props: DuelProps) {
  const standing = props.snapshot.view.sides.flatMap((side) => side.standing.map(({ id }) => id));
  const faces = useTableFaces(props.snapshot, props.table, standing);
  const puzzle = props.snapshot.seat === 0 && puzzleAt(props.snapshot);
  if (faces && puzzle) return <PuzzleBoard {...props} faces={faces} id={puzzle} />;
  return faces ? <LiveDuel {...props} faces={faces} /> : <Loading />;
}

function LiveDuel(props: DuelProps & { faces: Faces }) {
  const { snapshot, local, table, send, playAgain, faces } = props;
  const { code, round, view, actions, controls, outcome, seat } = snapshot;
  const portraitOf: Cast["portraitOf"] = (of) =>
    snapshot.people.find((person) => person.seat === of)?.kit?.portrait as string | undefined;
  const cast: Cast = { face: (id) => faceIn(faces, id), nameOf: table.nameOf, portraitOf };
  const log = useHistory(props);
  const guide = useGuide(snapshot, cast, log);

  async function hint(): Promise<Hint> {
    return (await table.request(`_page/tables/${code}/duel/advice`)).json();
  }

  return (
    <Deadline.Provider value={{ at: snapshot.deadline, now: table.now }}>
      <Duel
        key={seat}
        {...{ view, cast, actions, controls, log, guide }}
        hint={snapshot.tournament ? undefined : hint}
        near={seat ?? 0}
        send={(action) => send(action)}
      >
        {outcome && (
          <Ending
            outcome={outcome}
            you={local.length === 1 ? seat : null}
            replay={`#/replay/${code}/${round}`}
            playAgain={playAgain}
            tournament={snapshot.tournament}
            origin={snapshot.origin}
            guided={isGuided(snapshot.options)}
          />
        )}
      </Duel>
      <Consent {...{ view, controls, log, cast }} send={(control) => send(control)} />
    </Deadline.Provider>
  );
}

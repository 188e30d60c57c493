import { CalendarHeart, Check, Footprints, type LucideIcon, Trash2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { playerName } from "../../../connection";
import type { PageProps } from "../../../game";
import { go } from "../../../route";
import type { PuzzleEntry, PuzzlePath } from "../../../schemas/puzzles";
import { Waiting } from "../../../shelf/parts/Findings";
import { PlayerChips, usePlayers } from "../../../shelf/players";
import { ask, IconButton, Screen, useTask } from "../../../ui";
import { t } from "../../../words";
import { deleteOwn, nextUnsolved, openPuzzle, setSolver, solver, titleOf, usePath } from "./api";
import { Chapters, Stop } from "./Chapters";
import { Solution } from "./Solution";
import "./puzzles.css";

type Open = (id: string) => void;

/** `#/puzzles` is the path, `…/ID/PLAYER` deals one, and `…/solution/ID/CODE` plays one out. */
export default function PuzzlesPage(props: PageProps) {
  const [first, id = "", code] = props.path;
  return first === "solution" ? <Solution {...{ id, code }} /> : <Puzzles {...props} />;
}

function Puzzles({ path: [linked, linkedPlayer], start }: PageProps) {
  const players = usePlayers();
  const [wanted, setWanted] = useState(() => linkedPlayer ?? solver());
  const picked = players.find(({ id }) => id === wanted);
  const player = picked?.id ?? "";
  const path = usePath(player);
  const [busy, run] = useTask();

  function pick(id: string) {
    setSolver(id);
    setWanted(id);
  }

  function open(id: string, by = player) {
    pick(by);
    const name = players.find((each) => each.id === by)?.name ?? playerName();
    run(() => openPuzzle(start, id, name));
  }

  useEffect(() => {
    if (!linked) return;
    // Back then leads to the path, and not to a link that deals the puzzle again.
    go("puzzles", { replace: true });
    open(linked, linkedPlayer ?? player);
  }, [linked]);

  const guest = { id: "", version: 0, name: t("puzzles-guest"), animal: "", language: "" };
  return (
    <Screen title={t("box-mode-puzzles")} back="#/g/duel" class="puzzles">
      <p class="soft">{t("puzzles-about")}</p>
      {players.length > 0 && (
        <PlayerChips
          label={t("puzzles-who")}
          players={[...players, guest]}
          picked={player}
          onPick={({ id }) => pick(id)}
        />
      )}
      {path.value ? (
        <div key={player} class="stack" aria-busy={busy}>
          <Offers path={path.value} open={open} />
          <Own puzzles={path.value.own} open={open} player={player} />
          <Chapters path={path.value} open={open} />
        </div>
      ) : (
        <Waiting on={[path]} />
      )}
    </Screen>
  );
}

function Offers({ path, open }: { path: PuzzlePath; open: Open }) {
  const next = nextUnsolved(path);
  const daily = path.puzzles.find(({ id }) => id === path.daily);
  const begun = path.puzzles.some(({ solved }) => solved);
  const onward = begun ? t("puzzles-continue") : t("puzzles-begin");
  return (
    <div class="puzzle-offers">
      {next ? (
        <Offer puzzle={next} icon={Footprints} title={onward} open={open} />
      ) : (
        <p class="panel">{t("puzzles-all-solved")}</p>
      )}
      {daily && (
        <Offer puzzle={daily} icon={CalendarHeart} title={t("puzzles-daily")} open={open} />
      )}
    </div>
  );
}

interface OfferProps {
  puzzle: PuzzleEntry;
  icon: LucideIcon;
  title: string;
  open: Open;
}

function Offer({ puzzle, icon: Icon, title, open }: OfferProps) {
  return (
    <button type="button" class="puzzle-offer" onClick={() => open(puzzle.id)}>
      <img src={puzzle.picture} alt="" />
      <span>
        <b>
          <Icon /> {title}
        </b>
        <small>{t("puzzle-with-moves", { title: titleOf(puzzle.id), count: puzzle.moves })}</small>
        {puzzle.solved && (
          <small class="puzzle-done">
            <Check /> {t("puzzle-is-solved")}
          </small>
        )}
      </span>
    </button>
  );
}

function Own({ puzzles, open, player }: { puzzles: PuzzleEntry[]; open: Open; player: string }) {
  if (!puzzles.length) return null;

  async function remove(id: string) {
    const question = { title: t("puzzle-delete-title"), text: t("puzzle-delete-text") };
    if (!(await ask({ ...question, yes: t("puzzle-delete"), danger: true }))) return;
    await deleteOwn(id, player);
  }

  return (
    <section class="panel stack" aria-labelledby="own-puzzles">
      <h2 id="own-puzzles">{t("puzzles-own")}</h2>
      <p class="soft">{t("puzzles-own-about")}</p>
      <ul class="puzzle-own">
        {puzzles.map((puzzle, place) => {
          const number = puzzles.length - place;
          const title = t("puzzle-own-number", { number });
          return (
            <li key={puzzle.id}>
              <Stop {...{ puzzle, number, title, open }} />
              <IconButton
                icon={Trash2}
                label={t("puzzle-delete-named", { title })}
                onClick={() => remove(puzzle.id)}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

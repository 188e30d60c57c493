import { Flag } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Hint } from "../../../schemas/coach";
import type { DuelAction } from "../../../schemas/duel";
import { announce, ask, Button, classes, IconButton, Sheet } from "../../../ui";
import { t } from "../../../words";
import type { Logged } from "../types";
import { type Opened, type Play, PlayContext, usePlay } from "./context";
import { type Advice, Dock, waitingText } from "./hand/Dock";
import { Hand } from "./hand/Hand";
import { nextStep, Picked } from "./hand/Picked";
import { Log } from "./log/Log";
import { afterTheDeal, beginsMove, lineOf } from "./log/lines";
import { useEffects } from "./mat/effects";
import { Mat } from "./mat/Mat";
import { Pointing } from "./mat/Place";
import { Spotlight, worthShowing } from "./mat/Spotlight";
import { Weaver } from "./mat/Weaver";
import { actionsFrom, cardSpot, END_TURN } from "./moves";
import { type Playing, usePlaying } from "./play";
import { Choose, Limbo, Seen, Standing, Which, Zoom } from "./sheets";
import { moveText, reasonText } from "./wording";
import "./layout.css";

interface DuelProps extends Playing {
  log: Logged[];
  controls?: DuelAction[];
  /** The seat at the bottom of the screen. */
  near: number;
  guide?: Advice | null;
  hint?(): Promise<Hint>;
  /** Lies over the board, as the ending does. */
  children?: ComponentChildren;
}

/** The whole table for one view, whether it is played, watched or replayed. */
export function Duel(props: DuelProps) {
  const { view, cast, actions, log, controls = [], near, guide, hint, children } = props;
  const root = useRef<HTMLDivElement>(null);
  const [hinted, setHinted] = useState<Hint>();
  const liveHint = hinted && hinted.action.mark === actions[0]?.mark ? hinted : undefined;
  const advice = guide ?? (liveHint ? { text: hintText(liveHint), action: liveHint.action } : null);
  const { play, opened, busy } = usePlaying(props, advice?.action);
  const spotlit = useNews(root, play, log);
  const { selection } = play;
  const control = (type: DuelAction["type"]) => controls.find((each) => each.type === type);
  const choice = actions.length > 0 && view.choice?.zone !== "creature" ? view.choice : null;
  const mark = actions[0]?.mark;
  const latestMark = useRef(mark);
  latestMark.current = mark;
  const [putAside, setPutAside] = useState<string>();
  const concede = control("concede");
  useSpokenPrompts(root, play, advice?.text);

  function hintText({ action, reason }: Hint): string {
    const move = moveText(view, cast, action, { brief: true });
    return `${t("duel-hint-is", { move })} ${reasonText(reason, cast)}`;
  }

  async function askHint() {
    const given = await hint?.();
    // The player may have moved while the coach was thinking.
    if (!given || given.action.mark !== latestMark.current) return;
    setHinted(given);
    const { action } = given;
    const handle = action.type !== "choose" && "card" in action ? action.card : null;
    play.select(handle === null ? null : { handle, using: action.type === "use" });
  }

  async function giveUp(action: DuelAction) {
    const question = { title: t("duel-concede-title"), text: t("duel-concede-text") };
    if (await ask({ ...question, yes: t("duel-concede"), danger: true })) await play.act(action);
  }

  const advised = advice?.action;
  const hintedCard = advised && "card" in advised && advised.card === selection?.handle;
  return (
    <PlayContext.Provider value={play}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys from its buttons */}
      <div
        ref={root}
        class={classes("duel", view.seat === null && "duel-watched", guide && "duel-guided")}
        aria-busy={busy}
        onKeyDown={({ key }) => key === "Escape" && !opened && play.select(null)}
      >
        <Weaver seat={1 - near} class="duel-bar-far" />
        <Mat near={near}>{props.send && <EndTurn />}</Mat>
        <Weaver seat={near} class="duel-bar-near">
          {concede && (
            <IconButton icon={Flag} label={t("duel-concede")} onClick={() => giveUp(concede)} />
          )}
        </Weaver>
        <Dock
          log={log}
          advice={advice}
          takeBack={control("take_back")}
          backToChoice={choice && putAside === mark ? () => setPutAside(undefined) : undefined}
          askHint={hint && !guide ? askHint : undefined}
        />
        {view.seat !== null && <Hand />}
        {selection && <Picked selection={selection} hint={hintedCard ? advice?.text : undefined} />}
        <div class="duel-aside">
          <Log events={log} />
        </div>
        {spotlit && <Spotlight key={spotlit.n} event={spotlit} />}
        <div class="duel-effects" aria-hidden="true" />
        {children}
      </div>
      {choice && putAside !== mark && (
        <Choose choice={choice} advice={advice?.text} hide={() => setPutAside(mark)} />
      )}
      {opened && <OpenSheet opened={opened} log={log} />}
    </PlayContext.Provider>
  );
}

function EndTurn() {
  const { view, actions, act, pointed } = usePlay();
  const end = actions.find(({ type }) => type === "end_turn");
  if (!end && (view.seat === null || view.waiting_on === null)) return null;
  return (
    <Button
      kind={end && actions.length === 1 ? "primary" : "plain"}
      size="small"
      class="duel-end-turn"
      disabled={!end}
      onClick={() => end && act(end)}
    >
      {t("duel-end-turn")}
      {pointed === END_TURN && <Pointing />}
    </Button>
  );
}

function OpenSheet({ opened, log }: { opened: Opened; log: Logged[] }) {
  const { open } = usePlay();
  switch (opened.sheet) {
    case "zoom":
      return <Zoom handle={opened.handle} />;
    case "limbo":
      return <Limbo seat={opened.seat} />;
    case "seen":
      return <Seen seat={opened.seat} />;
    case "standing":
      return <Standing seat={opened.seat} />;
    case "which":
      return <Which actions={opened.actions} />;
    case "log":
      return (
        <Sheet title={t("duel-log")} onClose={() => open(null)}>
          <Log events={log} />
        </Sheet>
      );
  }
}

type Root = Parameters<typeof useEffects>[0];

/** Animates and speaks each new event. Returns the one whose card is held up. */
function useNews(root: Root, play: Play, log: Logged[]): Logged | undefined {
  const show = useEffects(root, play.view);
  const [spotlit, setSpotlit] = useState<Logged>();
  const latest = log.at(-1)?.n ?? -1;
  const seen = useRef(latest);
  useLayoutEffect(() => {
    const fresh = afterTheDeal(log.filter(({ n }) => n > seen.current));
    const forward = latest >= seen.current;
    seen.current = latest;
    // After a sleep or a jump there is too much to act out, and the log has it all.
    if (!forward || fresh.filter(({ type }) => type === "turn").length > 2)
      return setSpotlit(undefined);
    if (!fresh.length) return;
    show(fresh);
    announce(fresh.flatMap((event) => lineOf(event, play) ?? []).join(" "));
    const { seat, choice } = play.view;
    const looked = fresh.some((event) => event.type === "look" && event.seat === seat);
    if (looked && seat !== null && play.actions.length > 0 && !choice) {
      play.open({ sheet: "seen", seat: 1 - seat });
    }
    const shown = worthShowing(fresh, play.view.seat);
    if (shown || fresh.some(beginsMove)) setSpotlit(shown);
  }, [latest]);
  return spotlit;
}

/** Says what is asked of the player, and takes the focus to where they can answer. */
function useSpokenPrompts(root: Root, play: Play, advice?: string): void {
  const { selection, view, actions } = play;
  const waiting = waitingText(play);
  const previous = useRef(selection);
  const focus = (selector: string) => root.current?.querySelector<HTMLElement>(selector)?.focus();
  useEffect(() => announce(advice ?? ""), [advice]);
  useEffect(() => {
    announce(waiting ?? "");
    if (view.choice?.zone === "creature") focus(".duel-lit");
  }, [waiting]);
  useLayoutEffect(() => {
    const left = previous.current;
    previous.current = selection;
    if (selection) {
      announce(nextStep(play, selection));
      if (!actionsFrom(view, actions, selection.handle).length) return;
      if (root.current?.querySelector(".duel-lit")) focus(".duel-lit");
      else focus(".duel-picked-buttons button");
    } else if (left && !document.querySelector("dialog[open]")) {
      focus(`[data-spot="${cardSpot(left.handle)}"]`);
    }
  }, [selection]);
}

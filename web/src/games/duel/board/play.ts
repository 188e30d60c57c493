// Turns taps and drags into a picked card, and then into one of the listed actions.
import { useRef, useState } from "preact/hooks";
import type { DuelAction, DuelView } from "../../../schemas/duel";
import { ask, playSound } from "../../../ui";
import { t } from "../../../words";
import type { Cast } from "../types";
import type { Opened, Play } from "./context";
import { useDrag } from "./hand/drag";
import {
  actionsAt,
  cardOf,
  creatureOf,
  nextSpot,
  offersFor,
  passesUpHit,
  type Selection,
  type Spot,
  weaverSpot,
} from "./moves";

export interface Playing {
  view: DuelView;
  cast: Cast;
  actions: DuelAction[];
  send?(action: DuelAction): Promise<unknown>;
}

/** `advised` is the action that a hint or the guide points the way to. */
export function usePlaying({ view, cast, actions, send }: Playing, advised?: DuelAction) {
  const [picked, setPicked] = useState<Selection | null>(null);
  const [opened, open] = useState<Opened | null>(null);
  const [busy, setBusy] = useState(false);
  const sending = useRef(false);
  const selection = picked && cardOf(view, picked.handle) ? picked : null;
  const offers = busy ? [] : offersFor(view, actions, selection);

  async function act(action: DuelAction) {
    if (sending.current) return;
    open(null);
    if (passesUpHit(view, action) && !(await confirmPassingUp(action))) return;
    sending.current = true;
    setBusy(true);
    setPicked(null);
    try {
      await send?.(action);
    } finally {
      sending.current = false;
      setBusy(false);
    }
  }

  function aimAt(spot: Spot): boolean {
    const moves = actionsAt(offers, spot);
    if (moves.length > 1) open({ sheet: "which", actions: moves });
    else if (moves[0]) act(moves[0]);
    return moves.length > 0;
  }

  /** An attack on something unlit is sent all the same, so that the refusal names the rule. */
  function askWhyNot(spot: Spot, handle?: number): boolean {
    const attack = offers[0]?.action;
    const foe = 1 - (view.seat ?? 0);
    const hostile = spot === weaverSpot(foe) || creatureOf(view, handle ?? null)?.seat === foe;
    if (attack?.type !== "attack" || !hostile) return false;
    send?.({ ...attack, target: handle ?? null });
    return true;
  }

  function tap(spot: Spot, handle?: number) {
    if (aimAt(spot) || askWhyNot(spot, handle)) return;
    playSound("tap");
    setPicked(handle === undefined || handle === selection?.handle ? null : { handle });
  }

  const startDrag = useDrag({
    begin: (handle) => setPicked({ handle }),
    drop(spot, overMat) {
      const plain = offers.find(({ aimed, action }) => !aimed && action.type !== "attack");
      if (spot) aimAt(spot);
      else if (overMat && plain) act(plain.action);
    },
  });

  const pointed = advised && !busy ? nextSpot(view, advised, selection) : null;
  const play: Play = {
    ...{ ...cast, view, actions, selection, offers, pointed },
    ...{ select: setPicked, tap, act, open, startDrag },
  };
  return { play, opened, busy };
}

function confirmPassingUp(action: DuelAction): Promise<boolean> {
  return ask({
    title: t("duel-warn-title"),
    text: t("duel-warn-text"),
    yes: action.type === "attack" ? t("duel-warn-attack") : t("duel-warn-end"),
    no: t("duel-warn-back"),
  });
}

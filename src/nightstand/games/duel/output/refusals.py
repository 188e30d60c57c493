"""Why a move is not open. Each function is asked only about moves that are not listed."""

from collections.abc import Mapping
from typing import Any

from nightstand.engine.refusal import Refusal
from nightstand.engine.schemas import Message, words
from nightstand.games.duel.cards import codes
from nightstand.games.duel.cards.compiled import Card, Script
from nightstand.games.duel.cards.pool import name_words
from nightstand.games.duel.output import action_json
from nightstand.games.duel.rules import moves
from nightstand.games.duel.rules.state import (
    FIRST_TURNS,
    MAX_EQUIPS,
    OVER,
    ROW,
    Creature,
    Side,
    State,
)
from nightstand.games.duel.rules.stats import holds
from nightstand.games.duel.rules.targets import attackable
from nightstand.games.duel.schemas import Need


def out_of_turn(state: State, seat: int) -> Refusal | None:
    if state.phase == OVER:
        return Refusal("duel-over")
    if state.waiting_on() != seat:
        return Refusal("duel-choice-first" if seat == state.active else "duel-not-your-turn")
    return None if state.choice is None else Refusal("duel-choice-first")


def needs(state: State, side: Side, result: Card) -> list[Need]:
    if not result.bases:
        return []
    has_trick = moves.trick_for(side, result) >= 0
    found: list[Need] = [{"id": result.evolves_by, "status": "ready" if has_trick else "missing"}]
    in_play = sorted(side.creatures, key=lambda creature: creature.arrived)
    in_hand = [piece.card.id for piece in side.hand]
    for base in result.bases:
        creature = next((creature for creature in in_play if creature.card.id == base), None)
        if creature is not None:
            in_play.remove(creature)
            is_new = creature.arrived == state.turn
            found.append({"id": base, "status": "just_arrived" if is_new else "ready"})
        elif base in in_hand:
            in_hand.remove(base)
            found.append({"id": base, "status": "in_hand"})
        else:
            found.append({"id": base, "status": "missing"})
    return found


def cannot_play(state: State, seat: int, card: Card) -> Refusal:
    if refusal := out_of_turn(state, seat):
        return refusal
    if card.placeable:
        full = len(state.sides[seat].creatures) >= ROW
        return Refusal("duel-row-full" if full else "duel-one-creature")
    if card.kind == codes.EQUIP:
        wearers = state.sides[1 - seat if card.equips_enemy else seat].creatures
        return _cannot_equip(state, wearers)
    if card.kind == codes.FIELD and state.field is not None:
        return Refusal("duel-field-in-play")
    if state.turn <= FIRST_TURNS and not card.bases:
        return Refusal("duel-first-turn")
    if card.kind == codes.TRAP:
        return Refusal("duel-traps-full")
    return _cannot_cast(state, seat, card)


def _cannot_equip(state: State, wearers: list[Creature]) -> Refusal:
    if state.turn <= FIRST_TURNS and state.equips_played:
        return Refusal("duel-first-turn")
    wearers = [c for c in wearers if c.seat == state.active or not c.traits & codes.WARD]
    if not wearers:
        return Refusal("duel-no-wearer")
    full = all(len(wearer.equips) >= MAX_EQUIPS for wearer in wearers)
    return Refusal("duel-equips-full" if full else "duel-one-equip")


def _cannot_cast(state: State, seat: int, card: Card) -> Refusal:
    side = state.sides[seat]
    if 0 < state.setting.tricks_per_turn <= state.tricks_played:
        return Refusal("duel-trick-limit", {"limit": state.setting.tricks_per_turn})
    if card.enables:
        results = [piece.card for piece in side.hand if piece.card.evolves_by == card.enables]
        ready = any(all(n["status"] == "ready" for n in needs(state, side, r)) for r in results)
        return Refusal("duel-play-the-result" if ready else "duel-needs-result")
    lacks = list(enumerate(needs(state, side, card)))
    # No Trick is played on a first turn, so the bases are what there is to work on.
    for place, need in lacks[1:] if state.turn <= FIRST_TURNS else lacks:
        if need["status"] == "just_arrived":
            return Refusal("duel-base-too-new", {"card": _name(state, need["id"])})
        if need["status"] != "ready":
            code = "duel-needs-base" if place else "duel-needs-trick"
            return Refusal(code, {"card": _name(state, need["id"])})
    return _idle(state, seat, card.scripts.play, None)


def _name(state: State, card_id: str) -> str | Message:
    card = state.setting.cards.get(card_id)
    return words(f"duel-card-{card_id}") if card is None else name_words(card.record)


def _idle(state: State, seat: int, script: Script | None, holder: Creature | None) -> Refusal:
    if script is not None and not holds(state, script, seat, holder, None, None):
        return Refusal("duel-condition")
    return Refusal("duel-nothing-to-act-on")


def _held_back(state: State, creature: Creature) -> Refusal | None:
    if creature.rests_through >= state.turn:
        return Refusal("duel-resting")
    if creature.sleeps_through >= state.turn:
        return Refusal("duel-asleep")
    return out_of_turn(state, creature.seat)


def cannot_use(state: State, creature: Creature) -> Refusal:
    if refusal := _held_back(state, creature):
        return refusal
    if state.turn <= FIRST_TURNS:
        return Refusal("duel-first-turn")
    if creature.used_on == state.turn:
        return Refusal("duel-already-used")
    return _idle(state, creature.seat, creature.card.scripts.use, creature)


def cannot_attack(state: State, creature: Creature, target: Creature | None) -> Refusal:
    if refusal := _held_back(state, creature):
        return refusal
    if state.turn == 1:
        return Refusal("duel-no-first-attack")
    if creature.traits & codes.BOUND:
        return Refusal("duel-bound")
    is_monster = creature.card.is_monster
    if target is None:
        return Refusal("duel-weaver-shielded" if is_monster else "duel-never-the-weaver")
    if target.seat == creature.seat:
        return Refusal("duel-wrong-target")
    if is_monster and not target.card.is_monster and not creature.traits & codes.HUNTER:
        return Refusal("duel-monsters-only")
    guard = attackable(creature, state.sides[target.seat])[0]
    return Refusal("duel-guarded", {"card": name_words(guard.card.record)})


def explain(state: State, seat: int, action: Mapping[str, Any]) -> Refusal:
    kind = action.get("type")
    if state.phase == OVER:
        return Refusal("duel-over")
    if kind == "take_back":
        return Refusal("duel-no-take-back")
    if seat < 0 or kind not in action_json.ACTION_TYPES:
        return Refusal("not-open")
    if seat != state.waiting_on() or (state.choice is not None and kind != "choose"):
        return out_of_turn(state, seat) or Refusal("not-open")
    if action.get("mark") != action_json.mark(state):
        return Refusal("duel-stale")
    if kind in ("choose", "end_turn"):
        return Refusal("not-open")
    listed = [action_json.encode(state, seat, move) for move in moves.actions(state, seat)]
    similar = [other["type"] for other in listed if other.get("card", 0) == action.get("card")]
    return _explain_card(state, seat, action, similar)


def _explain_card(
    state: State, seat: int, action: Mapping[str, Any], open_types: list[str]
) -> Refusal:
    kind, handle = action["type"], action.get("card")
    side = state.sides[seat]
    creatures = [creature for each in state.sides for creature in each.creatures]
    target = next((c for c in creatures if c.handle == action.get("target")), None)
    if kind in ("attack", "use"):
        creature = next((c for c in side.creatures if c.handle == handle), None)
        if creature is None:
            return Refusal("duel-no-such-card")
        if kind == "use":
            wrong = "use" in open_types
            return Refusal("duel-wrong-target") if wrong else cannot_use(state, creature)
        move = moves.attack_move(side, creature, target)
        unknown = target is None and action.get("target") is not None
        if unknown or move in moves.actions(state, seat):
            return Refusal("duel-wrong-target")
        return cannot_attack(state, creature, target)
    card = next((piece.card for piece in side.hand if piece.handle == handle), None)
    if card is None:
        return Refusal("duel-no-such-card")
    if kind == "equip" and card.wearable and target is not None:
        blocked = len(target.equips) >= MAX_EQUIPS or target.equipped_on == state.turn
        if blocked and (target.seat != seat) == card.equips_enemy:
            return _cannot_equip(state, [target])
    if open_types and (kind != "place" or "place" in open_types or not card.placeable):
        return Refusal("duel-wrong-target")
    return cannot_play(state, seat, card)

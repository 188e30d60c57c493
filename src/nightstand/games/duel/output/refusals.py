"""Words the refusal of a move that is not listed, from what `rules.obstacles` finds."""

from collections.abc import Mapping
from typing import Any

from nightstand.engine.refusal import Refusal
from nightstand.engine.schemas import Message, words
from nightstand.games.duel.cards import codes
from nightstand.games.duel.cards.compiled import Card, Script
from nightstand.games.duel.cards.pool import name_words
from nightstand.games.duel.output import action_json
from nightstand.games.duel.rules import moves, obstacles
from nightstand.games.duel.rules.state import (
    OVER,
    Creature,
    Side,
    State,
)
from nightstand.games.duel.rules.stats import holds
from nightstand.games.duel.rules.targets import attackable, can_pay, is_used_up
from nightstand.games.duel.schemas import Need


def out_of_turn(state: State, seat: int) -> Refusal | None:
    """The refusal for a seat that cannot play at all just now, if so."""
    if state.phase == OVER:
        return Refusal("duel-over")
    if state.waiting_on() != seat:
        return Refusal("duel-choice-first" if seat == state.active else "duel-not-your-turn")
    return None if state.choice is None else Refusal("duel-choice-first")


def needs(state: State, side: Side, result: Card) -> list[Need]:
    """The Trick and the bases that a result needs, and how ready each is."""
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
            is_new = obstacles.to_evolving(creature, state.turn)
            found.append({"id": base, "status": "just_arrived" if is_new else "ready"})
        elif base in in_hand:
            in_hand.remove(base)
            found.append({"id": base, "status": "in_hand"})
        else:
            found.append({"id": base, "status": "missing"})
    return found


def cannot_play(state: State, seat: int, card: Card) -> Refusal:
    """Why this card in the hand has no listed move."""
    if refusal := out_of_turn(state, seat):
        return refusal
    side = state.sides[seat]
    # A Trick that enables a result, or does nothing, has no way of its own.
    way = codes.AS_CREATURE if card.placeable else card.ways or codes.AS_TRICK
    limit = obstacles.to_playing(state, side, way)
    if way == codes.AS_EQUIP:
        return _cannot_equip(state, state.sides[1 - seat if card.equips_enemy else seat].creatures)
    if limit == "duel-trick-limit":
        return Refusal(limit, {"limit": state.setting.tricks_per_turn})
    if limit and way != codes.AS_RESULT:
        return Refusal(limit)
    return _cannot_cast(state, seat, card, too_early=bool(limit))


def _cannot_equip(state: State, wearers: list[Creature]) -> Refusal:
    """Of the wearers' obstacles, it names the one that passes soonest."""
    limit = obstacles.to_playing(state, state.sides[state.active], codes.AS_EQUIP)
    if limit == "duel-first-turn":
        return Refusal(limit)
    found = {obstacles.to_wearing(state, wearer) or limit for wearer in wearers}
    soonest = (code for code in ("duel-one-equip", "duel-equips-full") if code in found)
    return Refusal(next(soonest, "duel-no-wearer"))


def _cannot_cast(state: State, seat: int, card: Card, too_early: bool) -> Refusal:
    side = state.sides[seat]
    if card.enables:
        results = [piece.card for piece in side.hand if piece.card.evolves_by == card.enables]
        ready = any(all(n["status"] == "ready" for n in needs(state, side, r)) for r in results)
        return Refusal("duel-play-the-result" if ready else "duel-needs-result")
    lacks = list(enumerate(needs(state, side, card)))
    # No Trick is played on a first turn, so the bases are what there is to work on.
    for place, need in lacks[1:] if too_early else lacks:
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
    if script is not None and is_used_up(state, script, seat):
        return Refusal("duel-used-up")
    if script is not None and not can_pay(state, script, seat, holder, int(holder is None)):
        return Refusal("duel-cannot-pay")
    return Refusal("duel-nothing-to-act-on")


def _held_back(state: State, creature: Creature) -> Refusal | None:
    code = obstacles.to_acting(creature, state.turn)
    return Refusal(code) if code else out_of_turn(state, creature.seat)


def cannot_use(state: State, creature: Creature) -> Refusal:
    """Why this creature's ability has no listed move."""
    if refusal := _held_back(state, creature):
        return refusal
    if code := obstacles.to_using(creature, state.turn):
        return Refusal(code)
    return _idle(state, creature.seat, creature.card.scripts.use, creature)


def cannot_attack(state: State, creature: Creature, target: Creature | None) -> Refusal:
    """Why this attack is not listed. No target means the Weaver."""
    if refusal := _held_back(state, creature):
        return refusal
    if code := obstacles.to_attacking(creature, state.turn):
        return Refusal(code)
    if target is None:
        return Refusal(obstacles.to_attacking_weaver(creature, state.sides[1 - creature.seat]))
    if target.seat == creature.seat:
        return Refusal("duel-wrong-target")
    if not target.card.is_monster and (code := obstacles.to_attacking_others(creature)):
        return Refusal(code)
    guard = attackable(creature, state.sides[target.seat])[0]
    return Refusal("duel-guarded", {"card": name_words(guard.card.record)})


def explain(state: State, seat: int, action: Mapping[str, Any]) -> Refusal:
    """Why an action that a seat sent is not among the listed ones."""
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
        blocked = obstacles.to_wearing(state, target) not in ("", "duel-no-wearer")
        if blocked and (target.seat != seat) == card.equips_enemy:
            return _cannot_equip(state, [target])
    if open_types and (kind != "place" or "place" in open_types or not card.placeable):
        return Refusal("duel-wrong-target")
    return cannot_play(state, seat, card)

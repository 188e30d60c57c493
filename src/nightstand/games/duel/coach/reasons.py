"""Says why a plan's first move is good, by playing the plan with and without it.

It starts from a duel as `known_to` gives it, so no reason can rest on a hidden card.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from nightstand.engine.events import Event
from nightstand.engine.schemas import Json
from nightstand.games.duel.bots.expert.analysis import Plan
from nightstand.games.duel.bots.greedy import blindfolded, distinct_moves
from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.coach.schemas import Reason
from nightstand.games.duel.output.action_json import encode
from nightstand.games.duel.puzzles.solver import length_of
from nightstand.games.duel.rules.moves import (
    ATTACK,
    CHOOSE,
    END_TURN,
    TYPE_MASK,
    actions,
    place_of,
    target_of,
)
from nightstand.games.duel.rules.state import HITS_TO_LOSE, Creature, State
from nightstand.games.duel.rules.stats import attack_damage
from nightstand.games.duel.rules.turn import pierces, play


class _Trial:
    """A turn played in thought, for as long as luck and the opponent have no say in it."""

    def __init__(self, start: State, seat: int) -> None:
        self.state, self.seat = start.clone(), seat
        self.actions: list[Json] = []
        self.events: list[Json] = []
        self.gambled = False
        self._turn = start.turn

    def open_moves(self) -> list[int]:
        """None once the turn is over."""
        goes_on = self.state.turn == self._turn and not self.gambled
        return actions(self.state, self.seat) if goes_on else []

    def play(self, moves: list[int]) -> "_Trial":
        """Plays the moves, up to the first that is not open."""
        for move in moves:
            if move not in self.open_moves():
                break
            after, sink = self.state.clone(), list[Event]()
            play(after, move, sink)
            self.gambled = after.chances != self.state.chances
            self.actions.append(self._action(move))
            for event in (each.seen_by(self.seat) for each in sink):
                if event["type"] in ("turn", "flip", "roll"):
                    break
                # A random target has no event of its own, so only what is announced is sure.
                if not self.gambled or event["type"] in ("play", "evolve", "attack"):
                    self.events.append(dict(event))
            if not self.gambled:
                self.state = after
        return self

    def repeat(self, wanted: list[Json]) -> "_Trial":
        """Plays those of another trial's actions that are open here, and ends the turn."""
        for action in wanted:
            self.play([move for move in self.open_moves() if self._action(move) == action][:1])
        return self.play([END_TURN])

    def _action(self, move: int) -> Json:
        return {**encode(self.state, self.seat, move), "mark": ""}


class _Threats(NamedTuple):
    """What the opponent's creatures can do as their turn starts."""

    hitter: Creature | None
    victims: dict[int, tuple[Creature, Creature]]
    """By handle: each creature that can be knocked out, with one that can do it."""


def reason_for(known: State, seat: int, plan: Plan) -> Reason:
    """The weightiest thing that the first move achieves, alone or with the rest of the plan."""
    if plan.wins:
        moves = max(1, length_of(plan.moves))
        attacks = any(move & TYPE_MASK == ATTACK for move in plan.moves)
        trapped = attacks and bool(known.sides[1 - seat].traps)
        return {"kind": "wins-unless-trapped" if trapped else "wins", "amount": moves}
    if len(distinct_moves(known, seat)) == 1:
        return {"kind": "only-move"}
    if plan.moves[0] == END_TURN:
        return {"kind": "waits"}
    fallback: Reason = {"kind": "best-chance", "amount": min(99, max(1, round(100 * plan.chance)))}
    return next(_reasons(blindfolded(known, seat), seat, plan.moves), fallback)


def _reasons(start: State, seat: int, moves: list[int]) -> Iterator[Reason]:
    """Weightiest first."""
    later = (n for n, move in enumerate(moves) if n and move & TYPE_MASK != CHOOSE)
    first = _Trial(start, seat).play(moves[: next(later, len(moves))])
    whole = _Trial(start, seat).play(moves)
    without = _Trial(start, seat)
    # So that the cards of the later moves get the handles by which those moves name them.
    without.state.handles = first.state.handles
    without.repeat(whole.actions[len(first.actions) :])

    defences = list(_defences(whole, without))
    yield from (each for each in defences if each["kind"] == "stops-last-hit")
    yield from _blows(start, first)
    # A trial that stopped short does not show what the turn would have achieved anyway.
    if without.state.choice is None and not without.gambled:
        anyway = list(_goals(without))
        yield from (goal for goal in _goals(whole, len(first.events)) if goal not in anyway)
    yield from defences
    yield from _gains(first)
    yield from _changes(start, first)


def _of_type(trial: _Trial, *types: str, since: int = 0) -> list[Any]:
    return [event for event in trial.events[since:] if event["type"] in types]


def _hits(trial: _Trial, since: int = 0) -> list[int]:
    return [e["hits"] for e in _of_type(trial, "hit", since=since) if e["seat"] != trial.seat]


def _enemy_losses(trial: _Trial, cause: str, since: int = 0) -> list[str]:
    return [
        event["card"]["id"]
        for event in _of_type(trial, "limbo", since=since)
        if event["cause"] == cause
        and event["card"]["owner"] != trial.seat
        and event["origin"] not in ("hand", "deck")
    ]


def _blows(start: State, trial: _Trial) -> Iterator[Reason]:
    """The direct hits and knock-outs of the move itself."""
    if hits := _hits(trial):
        yield {"kind": "hit", "amount": hits[-1]}
    for card in _enemy_losses(trial, "knocked_out"):
        if by := _evolution_of(start, trial.seat, card):
            yield {"kind": "knock-out-base", "card": card, "by": by}
        yield {"kind": "knock-out", "card": card}


def _evolution_of(known: State, seat: int, base: str) -> str | None:
    """How a card can evolve, going by the cards that this seat has seen and the printed ones."""
    enemy = known.sides[1 - seat]
    seen = [*enemy.seen, *enemy.played, *known.setting.decks[seat]]
    records = [*(card.record for card in seen), *built_in().values()]
    return next((record.evolves_by for record in records if base in record.bases), None)


def _goals(trial: _Trial, since: int = 0) -> Iterator[Reason]:
    """What a turn achieves, in the words for a move that only opens the way to it."""
    if hits := _hits(trial, since):
        yield {"kind": "leads-to-hit", "amount": hits[-1]}
    for card in _enemy_losses(trial, "knocked_out", since):
        yield {"kind": "leads-to-knock-out", "card": card}
    for event in _of_type(trial, "evolve", since=since):
        yield {"kind": "leads-to-result", "card": event["card"]["id"]}


def _threats(trial: _Trial) -> _Threats | None:
    """None unless the trial has reached the opponent's turn."""
    state, enemy = trial.state, 1 - trial.seat
    if state.active != enemy or state.waiting_on() != enemy or state.choice is not None:
        return None
    hitter, victims = None, {}
    for move in actions(state, enemy):
        if move & TYPE_MASK == ATTACK:
            attacker = state.sides[enemy].creatures[place_of(move)]
            target = state.creature(target_of(move))
            if target is None or pierces(attacker, target):
                hitter = attacker
            if target and attack_damage(attacker, target) >= target.max_hp - target.damage:
                victims[target.handle] = target, attacker
    return _Threats(hitter, victims)


def _defences(whole: _Trial, without: _Trial) -> Iterator[Reason]:
    """The threats that stand without the move, and are gone with it."""
    left, before = _threats(whole), _threats(without)
    if left is None or before is None:
        return
    if before.hitter and not left.hitter:
        last = whole.state.sides[whole.seat].hits == HITS_TO_LOSE - 1
        yield {"kind": "stops-last-hit" if last else "stops-hit", "card": before.hitter.card.id}
    for handle, (victim, attacker) in before.victims.items():
        if handle not in left.victims and whole.state.creature(handle):
            yield {"kind": "saves", "card": victim.card.id, "other": attacker.card.id}


def _gains(trial: _Trial) -> Iterator[Reason]:
    """What the move's own events tell."""
    seat, state = trial.seat, trial.state
    for event in _of_type(trial, "evolve"):
        if result := state.creature(event["card"]["handle"]):
            yield {"kind": "result", "card": result.card.id, "amount": result.atk}
    for event in _of_type(trial, "control"):
        if event["seat"] == seat:
            yield {"kind": "takes-over", "card": event["card"]["id"]}
    for card in _enemy_losses(trial, "removed"):
        yield {"kind": "removes", "card": card}
    if any(event["seat"] == seat for event in _of_type(trial, "undo_hit")):
        yield {"kind": "undoes-hit"}
    for event in _of_type(trial, "sleep", "damage", "to_hand"):
        card, own = event["card"]["id"], event["card"]["owner"] == seat
        if event["type"] == "to_hand":
            if own != (event["origin"] == "creature") and card:
                yield {"kind": "searches" if own else "removes", "card": card}
        elif event["type"] == "sleep" and not own:
            yield {"kind": "sleep", "card": card}
        elif not own and event["type"] == "damage" and event["amount"] and event["hp"]:
            yield {"kind": "damage", "card": card, "amount": event["hp"]}
    if drawn := sum(event["count"] for event in _of_type(trial, "draw") if event["seat"] == seat):
        yield {"kind": "draws", "amount": drawn}
    if _of_type(trial, "set_trap"):
        yield {"kind": "trap"}
    if trial.gambled:
        yield {"kind": "gamble"}


def _changes(start: State, trial: _Trial) -> Iterator[Reason]:
    """How the rows differ after the move."""
    own, enemy = trial.state.sides[trial.seat], trial.state.sides[1 - trial.seat]
    for now in own.creatures:
        if start.creature(now.handle) is None:
            for held in own.hand:
                if now.card.id in held.card.bases:
                    yield {"kind": "prepares", "card": now.card.id, "other": held.card.id}
            yield {"kind": "creature", "card": now.card.id, "amount": now.atk}
    for now in (*own.creatures, *enemy.creatures):
        was = start.creature(now.handle)
        if was is None:
            continue
        if now.seat != trial.seat:
            if now.atk < was.atk:
                yield {"kind": "weakens", "card": now.card.id, "amount": now.atk}
        elif now.atk > was.atk:
            yield {"kind": "stronger", "card": now.card.id, "amount": now.atk}
        elif now.max_hp - now.damage > was.max_hp - was.damage or now.armor > was.armor:
            yield {"kind": "tougher", "card": now.card.id}

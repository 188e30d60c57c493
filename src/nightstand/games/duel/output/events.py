"""The events of a duel. With no sink, none is built."""

from typing import Literal

from nightstand.engine.events import Event, Sink
from nightstand.games.duel import schemas
from nightstand.games.duel.cards.compiled import Card, Script
from nightstand.games.duel.rules.state import Boost, Creature, Piece, State


def ref(piece: Piece) -> schemas.CardRef:
    """How views and events name a card."""
    return {"handle": piece.handle, "id": piece.card.id, "owner": piece.owner}


def bonus(boost: Boost, standing: bool) -> schemas.Bonus:
    """How views and events describe a boost."""
    step = boost.step
    return {
        "source": boost.source,
        "atk": step.atk * boost.times,
        "hp": step.hp * boost.times,
        "armor": step.armor * boost.times,
        "trait": step.effect.trait,
        "lasts": "standing" if standing else "stays" if step.stays else "turn",
    }


def outcome(state: State) -> schemas.DuelOutcome | None:
    """How the duel ended, or None while it goes on."""
    ending = state.ending
    if ending is None:
        return None
    winner = None if state.winner < 0 else state.winner
    return {"winner": winner, "ending": ending, "turns": state.turn}


def _tell(sink: list[Event], event: schemas.DuelEvent) -> None:
    sink.append(Event(event))


def opening(sink: list[Event], state: State) -> None:
    """Adds the events of the deal. The state must still be as `setup` left it."""
    setting = state.setting
    if setting.prologue:
        sink.extend(setting.prologue)
        return
    first, dreamweaver = setting.first, setting.dreamweaver
    sizes = [len(side.deck) + len(side.hand) for side in state.sides]
    _tell(sink, {"type": "start", "first": first, "dreamweaver": dreamweaver, "decks": sizes})
    for seat in (0, 1):
        for piece in state.sides[seat].standing:
            about(sink, "standing", piece)
        for ids in setting.redraws[seat]:
            _tell(sink, {"type": "redraw", "seat": seat, "ids": ids})
        draw(sink, seat, state.sides[seat].hand[: setting.rules.opening_hand])
    turn(sink, state)
    draw(sink, first, state.sides[first].hand[setting.rules.opening_hand :])


def turn(sink: Sink, state: State) -> None:
    """Adds the start of a turn."""
    if sink is not None:
        _tell(sink, {"type": "turn", "seat": state.active, "turn": state.turn})


def draw(sink: list[Event], seat: int, pieces: list[Piece]) -> None:
    """Adds a draw. Only the seat that draws is told which cards."""
    event: schemas.DrawEvent = {"type": "draw", "seat": seat, "count": len(pieces)}
    sink.append(Event(event, seat, {**event, "cards": [ref(piece) for piece in pieces]}))


def play(
    sink: Sink,
    piece: Piece,
    zone: Literal["creature", "equip", "field", "trick"],
    target: Creature | None,
    was: int,
) -> None:
    """Adds a card played face up. `was` is its handle in the hand, or 0 if it left none."""
    if sink is not None:
        event: schemas.PlayEvent = {
            "type": "play",
            "seat": piece.owner,
            "card": ref(piece),
            "origin": "hand" if was else "token" if piece.card.token else "limbo",
            "zone": zone,
            "target": None if target is None else ref(target.piece),
        }
        sink.append(Event(event, piece.owner, {**event, "was": was}) if was else Event(event))


def set_trap(sink: Sink, piece: Piece, was: int) -> None:
    """Adds a Trap being set. Only its owner is told which."""
    if sink is not None:
        seat = piece.owner
        event: schemas.SetTrapEvent = {"type": "set_trap", "seat": seat, "handle": piece.handle}
        sink.append(Event(event, seat, {**event, "id": piece.card.id, "was": was}))


def evolve(sink: Sink, piece: Piece, trick: Piece, bases: list[Creature], was: int) -> None:
    """Adds an Upgrade, a Morph or a Fusion."""
    by = piece.card.record.evolves_by
    if sink is not None and by is not None:
        event: schemas.EvolveEvent = {
            "type": "evolve",
            "seat": piece.owner,
            "by": by,
            "card": ref(piece),
            "trick": ref(trick),
            "bases": [ref(base.piece) for base in bases],
        }
        sink.append(Event(event, piece.owner, {**event, "was": was}))


def ability(sink: Sink, seat: int, source: Piece, script: Script) -> None:
    """Adds the start of an ability."""
    if sink is not None:
        _tell(sink, {"type": "ability", "seat": seat, "card": ref(source), "when": script.when})


def about(sink: Sink, what: schemas.CardNews, piece: Piece) -> None:
    """Adds an event that names one card and nothing else."""
    if sink is not None:
        _tell(sink, {"type": what, "card": ref(piece)})


def attack(sink: Sink, attacker: Creature, defender: Creature | None) -> None:
    """Adds a declared attack. No defender means the Weaver."""
    if sink is not None:
        card, target = ref(attacker.piece), None if defender is None else ref(defender.piece)
        _tell(sink, {"type": "attack", "seat": attacker.seat, "card": card, "target": target})


def health(sink: Sink, what: Literal["damage", "heal"], creature: Creature, amount: int) -> None:
    """Adds damage or healing, with the HP left."""
    if sink is not None:
        left = max(0, creature.max_hp - creature.damage)
        _tell(sink, {"type": what, "card": ref(creature.piece), "amount": amount, "hp": left})


def boost(sink: Sink, creature: Creature, given: Boost) -> None:
    """Adds a one-off bonus."""
    if sink is not None:
        _tell(sink, {"type": "boost", "card": ref(creature.piece), "bonus": bonus(given, False)})


def hit(sink: Sink, seat: int, hits: int, cause: schemas.HitCause) -> None:
    """Adds a direct hit on this seat."""
    if sink is not None:
        _tell(sink, {"type": "hit", "seat": seat, "hits": hits, "cause": cause})


def undo_hit(sink: Sink, seat: int, hits: int) -> None:
    """Adds a direct hit being taken off this seat."""
    if sink is not None:
        _tell(sink, {"type": "undo_hit", "seat": seat, "hits": hits})


def luck(sink: Sink, what: Literal["flip", "roll"], seat: int, face: int) -> None:
    """Adds how a coin or a die fell."""
    if sink is not None:
        _tell(sink, {"type": what, "seat": seat, "face": face})


def control(sink: Sink, creature: Creature) -> None:
    """Adds a creature's move to the row that it now stands in."""
    if sink is not None:
        card, borrowed = ref(creature.piece), creature.borrowed
        _tell(sink, {"type": "control", "seat": creature.seat, "card": card, "borrowed": borrowed})


def look(sink: Sink, seat: int, cards: tuple[Card, ...]) -> None:
    """Adds a look at the other hand. Only the seat that looks is told which cards."""
    if sink is not None:
        event: schemas.LookEvent = {"type": "look", "seat": seat}
        sink.append(Event(event, seat, {**event, "ids": [card.id for card in cards]}))


def limbo(sink: Sink, piece: Piece, origin: schemas.Zone, cause: schemas.LimboCause) -> None:
    """Adds a card going to Limbo."""
    if sink is not None:
        _tell(sink, {"type": "limbo", "card": ref(piece), "origin": origin, "cause": cause})


def to_hand(
    sink: Sink, piece: Piece, origin: Literal["deck", "limbo", "creature"], now: int
) -> None:
    """Adds a card going openly to a hand. Only its owner is told `now`, its new handle."""
    if sink is not None:
        event: schemas.ToHandEvent = {"type": "to_hand", "card": ref(piece), "origin": origin}
        sink.append(Event(event, piece.owner, {**event, "now": now}))


def news(sink: Sink, what: schemas.SeatNews, seat: int) -> None:
    """Adds an event that names one seat and nothing else."""
    if sink is not None:
        _tell(sink, {"type": what, "seat": seat})


def over(sink: Sink, state: State) -> None:
    """Adds the end of the duel."""
    if sink is not None:
        sink.append(Event({"type": "over", **(outcome(state) or {})}))

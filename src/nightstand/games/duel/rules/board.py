"""The things that happen to cards and Weavers, whether a move or an ability asks for them."""

from typing import Literal

from nightstand.engine.events import Sink
from nightstand.engine.rng import seeded_bytes
from nightstand.games.duel.cards.codes import ARRIVES, DAMAGED, DEFEATED, TRAP, WEAVER_HIT
from nightstand.games.duel.cards.compiled import Card, Script
from nightstand.games.duel.output import events
from nightstand.games.duel.rules.state import (
    HITS_TO_LOSE,
    OVER,
    ROW,
    TRAPS_ARMED,
    TRAPS_SPENT,
    Creature,
    Piece,
    Side,
    State,
    Task,
)
from nightstand.games.duel.rules.stats import derive, holds
from nightstand.games.duel.rules.targets import can_start, is_used_up
from nightstand.games.duel.schemas import Ending, HitCause, LimboCause, Zone


def by_chance(state: State, limit: int) -> int:
    """A number below `limit`, from the duel's seed."""
    if limit == 1:
        return 0
    state.chances += 1
    state.surprise()
    if state.rigged >= 0:
        return state.rigged * limit // 6
    return number_at(seeded_bytes(state.setting.key, state.chances + 1, 1), 0) % limit


def number_at(stream: bytes, place: int) -> int:
    """One of the numbers in `seeded_bytes`. Compiled, this is quicker than a `SeededRng`."""
    at = 4 * place
    return stream[at] + 256 * (stream[at + 1] + 256 * (stream[at + 2] + 256 * stream[at + 3]))


def draw(state: State, seat: int, count: int, sink: Sink) -> None:
    """Moves cards from the top of a deck to its hand, or as many as are left."""
    side = state.sides[seat]
    drawn = 0
    while drawn < count and side.deck:
        side.hand.append(state.new_piece(side.deck.pop(), seat))
        drawn += 1
    if drawn:
        state.surprise()
        if sink is not None:
            events.draw(sink, seat, side.hand[-drawn:])


def from_hand(state: State, seat: int, place: int, face_up: bool) -> Piece:
    """Takes a card out of a hand, under a new handle that does not tell when it was drawn."""
    side = state.sides[seat]
    card = side.hand.pop(place).card
    if side.seen:
        side.seen = _still_held(side.seen, card, face_up)
    return state.new_piece(card, seat)


def _still_held(seen: tuple[Card, ...], gone: Card, face_up: bool) -> tuple[Card, ...]:
    """One copy fewer of the card. Of a face-down one, the opponent knows only that it is a Trap."""
    held = list(seen)
    for card in set(seen):
        if card is gone if face_up else card.kind == TRAP:
            held.remove(card)
    return tuple(held)


def discard(state: State, seat: int, place: int, sink: Sink) -> None:
    """Sends a card from a hand to Limbo."""
    to_limbo(state, from_hand(state, seat, place, True), "hand", "removed", sink)


def to_hand(
    state: State, piece: Piece, origin: Literal["deck", "limbo", "creature"], sink: Sink
) -> None:
    """Adds a card to its owner's hand, under a new handle. The caller takes it from `origin`."""
    if piece.card.token:
        events.about(sink, "vanish", piece)
        return
    hidden = state.new_piece(piece.card, piece.owner)
    state.sides[piece.owner].hand.append(hidden)
    events.to_hand(sink, piece, origin, hidden.handle)


def to_limbo(state: State, piece: Piece, origin: Zone, cause: LimboCause, sink: Sink) -> None:
    """Adds a card to its owner's Limbo. The caller takes it from `origin`."""
    if piece.card.token:
        events.about(sink, "vanish", piece)
        return
    state.sides[piece.owner].limbo.append(piece)
    events.limbo(sink, piece, origin, cause)


def free_slot(side: Side) -> int:
    """The first empty place in the row."""
    taken = 0
    for creature in side.creatures:
        taken |= 1 << creature.slot
    slot = 0
    while taken >> slot & 1:
        slot += 1
    return slot


def enter(state: State, creature: Creature) -> None:
    """Puts a creature in the row, and queues its ability on arrival."""
    state.sides[creature.seat].creatures.append(creature)
    state.changed = True
    queue(state, creature.piece, creature.card.scripts.play, creature.seat, creature, None, None)
    _trigger_standing(state, creature.seat, ARRIVES, creature, None, None)


def has_room(state: State, seat: int) -> bool:
    """Whether this seat's row has an empty place."""
    return len(state.sides[seat].creatures) < ROW


def place(state: State, card: Card, seat: int, sink: Sink) -> None:
    """Puts a creature that comes from no hand in a row that has room."""
    placed = state.new_piece(card, seat)
    events.play(sink, placed, "creature", None, 0)
    enter(state, Creature(placed, free_slot(state.sides[seat]), state.turn))


def change_sides(state: State, creature: Creature, borrowed: bool, sink: Sink) -> None:
    """Moves a creature, as it is, to the other row, which has room."""
    state.sides[creature.seat].creatures.remove(creature)
    creature.seat = 1 - creature.seat
    creature.slot = free_slot(state.sides[creature.seat])
    creature.arrived = state.turn
    creature.borrowed = borrowed
    state.sides[creature.seat].creatures.append(creature)
    state.changed = True
    events.control(sink, creature)


def bounce(state: State, creature: Creature, sink: Sink) -> None:
    """Returns a creature's top card to its owner's hand."""
    to_hand(state, creature.piece, "creature", sink)
    leave(state, creature, sink)


def leave(state: State, creature: Creature, sink: Sink) -> None:
    """Takes a creature off the board. The caller has already moved its top card."""
    state.sides[creature.seat].creatures.remove(creature)
    state.changed = True
    for piece in creature.under:
        to_limbo(state, piece, "creature", "followed", sink)
    for piece in creature.equips:
        to_limbo(state, piece, "equip", "followed", sink)


def knock_out(state: State, creature: Creature, sink: Sink) -> None:
    """Sends a creature to Limbo, and queues its `defeated` abilities."""
    to_limbo(state, creature.piece, "creature", "knocked_out", sink)
    leave(state, creature, sink)
    trigger(state, creature, DEFEATED, None, None)


def hurt(state: State, victim: Creature, amount: int, by: Creature | None, sink: Sink) -> None:
    """Deals damage, which may knock the victim out and spring a Trap."""
    victim.damage += amount
    events.health(sink, "damage", victim, amount)
    if victim.damage >= victim.max_hp:
        knock_out(state, victim, sink)
    if amount:
        spring_trap(state, DAMAGED, by, victim, sink)


def hit(state: State, seat: int, cause: HitCause, sink: Sink) -> None:
    """Counts a direct hit on this seat. The caller then calls `end_if_beaten`."""
    side = state.sides[seat]
    side.hits += 1
    state.changed = True
    events.hit(sink, seat, side.hits, cause)
    _trigger_standing(state, seat, WEAVER_HIT, None, None, None)


def end_if_beaten(state: State, ending: Ending, sink: Sink) -> None:
    """Ends the duel if a Weaver has taken its last hit. If both have, it is a draw."""
    first_lost = state.sides[0].hits >= HITS_TO_LOSE
    second_lost = state.sides[1].hits >= HITS_TO_LOSE
    if first_lost or second_lost:
        finish(state, -1 if first_lost and second_lost else int(first_lost), ending, sink)


def finish(state: State, winner: int, ending: Ending, sink: Sink) -> None:
    """Ends the duel. A `winner` of -1 is a draw."""
    for task in state.tasks:
        if task.spends_source:
            spend(state, task.source, sink)
    if state.casting is not None:
        spend(state, state.casting.trick, sink)
        state.casting = None
    state.tasks = []
    state.choice = None
    state.phase = OVER
    state.winner = winner
    state.ending = ending
    state.control.asking = False
    state.clear_undo()
    derive(state, None)
    state.changed = False
    events.over(sink, state)


def spend(state: State, piece: Piece, sink: Sink) -> None:
    """Sends a used Trick or Trap to Limbo."""
    origin: Zone = "trap" if piece.card.kind == TRAP else "trick"
    to_limbo(state, piece, origin, "spent", sink)


def settle(state: State, sink: Sink) -> None:
    """Derives stats again. A creature that a lost bonus leaves at 0 HP is knocked out."""
    while state.changed:
        state.changed = False
        if not derive(state, None):
            return
        for side in state.sides:
            position = 0
            while position < len(side.creatures):
                creature = side.creatures[position]
                if creature.damage >= creature.max_hp:
                    knock_out(state, creature, sink)
                else:
                    position += 1


def queue(
    state: State,
    source: Piece,
    script: Script | None,
    seat: int,
    holder: Creature | None,
    attacker: Creature | None,
    defender: Creature | None,
) -> Task | None:
    """Lines up an ability, if there is one, it is not used up, and its condition holds."""
    if script is None:
        return None
    if script.guarded and (
        is_used_up(state, script, seat)
        or not holds(state, script, seat, holder, attacker, defender)
    ):
        return None
    # `handle_of` is written out, which saves three calls for every ability.
    task = Task(
        source,
        script,
        seat,
        0 if holder is None else holder.handle,
        0 if attacker is None else attacker.handle,
        0 if defender is None else defender.handle,
    )
    state.tasks.append(task)
    return task


def handle_of(creature: Creature | None) -> int:
    """The creature's handle, or 0 for none."""
    return 0 if creature is None else creature.handle


def trigger(
    state: State, holder: Creature, when: int, attacker: Creature | None, defender: Creature | None
) -> None:
    """Queues what a creature, its Equips and its side's standing cards do on this trigger."""
    script = holder.card.scripts.on[when]
    if script is not None:
        queue(state, holder.piece, script, holder.seat, holder, attacker, defender)
    for equip in holder.equips:
        script = equip.card.worn.on[when]
        if script is not None:
            queue(state, equip, script, equip.owner, holder, attacker, defender)
    _trigger_standing(state, holder.seat, when, holder, attacker, defender)


def _trigger_standing(
    state: State,
    seat: int,
    when: int,
    holder: Creature | None,
    attacker: Creature | None,
    defender: Creature | None,
) -> None:
    for piece in state.sides[seat].standing:
        queue(state, piece, piece.card.scripts.on[when], seat, holder, attacker, defender)


def trigger_all(state: State, seat: int, when: int) -> None:
    """Queues the abilities that all of a seat's face-up cards have for this trigger."""
    own, bit = state.sides[seat], 1 << when
    if own.standing:
        _trigger_standing(state, seat, when, None, None, None)
    for trick in own.tricks:
        queue(state, trick.piece, trick.piece.card.scripts.on[when], seat, None, None, None)
    for side in state.sides:
        for creature in side.creatures:
            if creature.card.scripts.on_bits & bit and creature.seat == seat:
                script = creature.card.scripts.on[when]
                queue(state, creature.piece, script, seat, creature, None, None)
            for equip in creature.equips:
                if equip.card.worn.on_bits & bit and equip.owner == seat:
                    queue(state, equip, equip.card.worn.on[when], seat, creature, None, None)


def spring_trap(
    state: State, when: int, attacker: Creature | None, victim: Creature, sink: Sink
) -> None:
    """Springs the victim's side's oldest Trap that fits this trigger and can act, if any."""
    seat = victim.seat
    side = state.sides[seat]
    if not side.traps or state.attack == TRAPS_SPENT:
        return
    if seat != state.active:
        # Even if no Trap springs, the attacker has learnt something.
        state.surprise()
    for trap in side.traps:
        script = trap.card.scripts.on[when]
        if script is None:
            continue
        standing = state.creature(handle_of(attacker)), state.creature(victim.handle)
        if not can_start(state, script, seat, None, standing[0], standing[1], 0):
            continue
        task = queue(state, trap, script, seat, None, attacker, victim)
        if task is not None:
            task.spends_source = True
            side.traps = tuple([other for other in side.traps if other is not trap])
            if state.attack == TRAPS_ARMED:
                state.attack = TRAPS_SPENT
            events.about(sink, "spring", trap)
            return

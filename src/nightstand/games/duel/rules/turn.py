"""Playing a move, and carrying the turn on until someone must decide again."""

from typing import Final

from nightstand.engine.events import Sink
from nightstand.games.duel.cards.codes import (
    ATTACKED,
    ATTACKS,
    OPPONENT_TRICK,
    PIERCE,
    STEALTH,
    TRAP,
    TURN_START,
)
from nightstand.games.duel.output import events
from nightstand.games.duel.rules import abilities, board, clock, controls
from nightstand.games.duel.rules.moves import (
    ATTACK,
    CAST,
    CHOOSE,
    CONCEDE,
    END_TURN,
    EVOLVE,
    PLACE,
    PUT_EQUIP,
    PUT_FIELD,
    SET_TRAP,
    SKIP,
    TYPE_MASK,
    actions,
    place_of,
    second_of,
    target_of,
    trick_for,
)
from nightstand.games.duel.rules.state import (
    CASTING,
    ENDING,
    LASTING_TURNS,
    MAIN,
    MAX_EQUIPS,
    NO_ATTACK,
    PASSING,
    PLAYS_KEPT,
    STRIKING,
    TRAPS_ARMED,
    TRAPS_SPENT,
    Casting,
    Choice,
    Creature,
    Lasting,
    Piece,
    State,
)
from nightstand.games.duel.rules.stats import attack_damage, derive, is_off_side

_PAUSE_MS: Final = 1300
_PAUSE_AFTER_ATTACK_MS: Final = 2000


def apply(state: State, seat: int, move: int, now_ms: int, sink: Sink) -> None:
    """Plays a listed action or control, and sets when a bot may next move."""
    if sink is not None and state.decisions == 0:
        events.opening(sink, state)
    kind = move & TYPE_MASK
    if kind <= CHOOSE:
        if state.control.people:
            controls.before_action(state, seat, kind)
        play(state, move, sink)
    elif kind == CONCEDE:
        events.news(sink, "conceded", seat)
        board.finish(state, 1 - seat, "conceded", sink)
    elif kind == SKIP:
        _skip(state, sink)
    else:
        controls.answer_take_back(state, seat, kind, sink)
    pause = _PAUSE_AFTER_ATTACK_MS if kind == ATTACK else _PAUSE_MS
    state.bots_due = now_ms + pause * state.setting.pace // 100
    if state.control.clock is not None:
        clock.update(state, now_ms)


def play(state: State, move: int, sink: Sink) -> None:
    """Plays one of `actions`, for the seat that has them."""
    state.decisions += 1
    kind = move & TYPE_MASK
    if kind <= EVOLVE:
        _play_from_hand(state, move, sink)
    elif kind == END_TURN:
        state.phase = ENDING
    elif kind == CHOOSE:
        _choose(state, place_of(move), sink)
    else:
        creature = state.sides[state.active].creatures[place_of(move)]
        if kind == ATTACK:
            _declare_attack(state, creature, state.creature(target_of(move)), sink)
        else:
            _use(state, creature, target_of(move), sink)
    carry_on(state, sink)


def carry_on(state: State, sink: Sink) -> None:
    """Runs all that is under way, until someone must decide or the duel is over."""
    while True:
        if state.changed:
            board.settle(state, sink)
        if state.choice is not None:
            return
        if state.tasks:
            abilities.run_step(state, sink)
        elif state.phase == MAIN:
            return
        elif state.phase == STRIKING:
            _strike(state, sink)
        elif state.phase == ENDING:
            _end_turn(state, sink)
        elif state.phase == PASSING:
            start_turn(state, 1 - state.active, sink)
        elif state.phase == CASTING:
            _finish_casting(state, sink)
        else:
            return


def _skip(state: State, sink: Sink) -> None:
    """Makes the away seat's choices for it, and ends its turn."""
    seat, turn = state.waiting_on(), state.turn
    state.control.asking = False
    state.clear_undo()
    events.news(sink, "skipped", seat)
    while state.waiting_on() == seat and state.turn == turn:
        play(state, END_TURN if state.choice is None else actions(state, seat)[0], sink)


def _take_from_hand(state: State, place: int) -> Piece:
    side = state.sides[state.active]
    card = side.hand[place].card
    if len(side.played) < PLAYS_KEPT or card not in side.played:
        side.played.append(card)
    return board.from_hand(state, state.active, place, card.kind != TRAP)


def _play_from_hand(state: State, move: int, sink: Sink) -> None:
    kind, seat = move & TYPE_MASK, state.active
    side = state.sides[seat]
    place, aim = place_of(move), target_of(move)
    if kind in (CAST, EVOLVE):
        state.tricks_played += 1
        board.trigger_all(state, 1 - seat, OPPONENT_TRICK)
        if state.tasks:
            _start_casting(state, move, sink)
            return
    was = side.hand[place].handle
    piece = _take_from_hand(state, place)
    target = state.creature(aim) if aim else None
    if kind == PLACE:
        state.placed = True
        events.play(sink, piece, "creature", None, was)
        board.enter(state, Creature(piece, board.free_slot(side), state.turn))
    elif kind == PUT_EQUIP and target is not None:
        state.equips_played += 1
        state.changed = True
        target.equips = (*target.equips, piece)
        target.equipped_on = state.turn
        events.play(sink, piece, "equip", target, was)
        board.queue(state, piece, piece.card.worn.play, seat, target, None, None)
    elif kind == PUT_FIELD:
        state.fields_played += 1
        state.changed = True
        state.field = piece
        events.play(sink, piece, "field", None, was)
        board.queue(state, piece, piece.card.scripts.play, seat, None, None, None)
    elif kind == SET_TRAP:
        side.traps = (*side.traps, piece)
        events.set_trap(sink, piece, was)
    elif kind == CAST:
        events.play(sink, piece, "trick", target, was)
        _cast(state, piece, aim, sink)
    elif kind == EVOLVE and target is not None:
        other = state.creature(second_of(move))
        trick = _take_from_hand(state, trick_for(side, piece.card))
        _evolve(state, piece, trick, [target] if other is None else [target, other], was, sink)


def _start_casting(state: State, move: int, sink: Sink) -> None:
    """Shows a Trick, and holds it back while the opponent's abilities answer it."""
    side, place = state.sides[state.active], place_of(move)
    result, target = 0, state.creature(target_of(move))
    if move & TYPE_MASK == EVOLVE:
        result, target = side.hand[place].handle, None
        place = trick_for(side, side.hand[place].card)
    was = side.hand[place].handle
    trick = _take_from_hand(state, place)
    events.play(sink, trick, "trick", target, was)
    state.casting = Casting(trick, result, target_of(move), second_of(move))
    state.phase = CASTING


def _finish_casting(state: State, sink: Sink) -> None:
    """Lets the Trick act, unless it was stopped. An evolution that lost a part does nothing."""
    casting = state.casting
    state.casting = None
    state.phase = MAIN
    if casting is None:
        return
    if not casting.trick.card.enables:
        _cast(state, casting.trick, casting.target, sink)
        return
    bases = []
    for handle in (casting.target, casting.second):
        base = state.creature(handle)
        if base is not None and base.seat == state.active:
            bases.append(base)
    for place, held in enumerate(state.sides[state.active].hand):
        if held.handle == casting.result and 0 < len(bases) == len(held.card.bases):
            _evolve(state, _take_from_hand(state, place), casting.trick, bases, held.handle, sink)
            return
    board.spend(state, casting.trick, sink)


def _cast(state: State, piece: Piece, target: int, sink: Sink) -> None:
    task = board.queue(state, piece, piece.card.scripts.play, state.active, None, None, None)
    if task is not None:
        task.picked = target
        task.spends_source = not piece.card.lasting
    if piece.card.lasting:
        side = state.sides[state.active]
        side.tricks = (*side.tricks, Lasting(piece, state.turn + 2 * (LASTING_TURNS - 1)))
        state.changed = True
    elif task is None:
        board.spend(state, piece, sink)


def _evolve(
    state: State, piece: Piece, trick: Piece, bases: list[Creature], was: int, sink: Sink
) -> None:
    side = state.sides[state.active]
    events.evolve(sink, piece, trick, bases, was)
    board.spend(state, trick, sink)
    result = Creature(piece, bases[0].slot, state.turn)
    for base in bases:
        side.creatures.remove(base)
        result.under = (*result.under, *base.under, base.piece)
        result.equips = (*result.equips, *base.equips)
        result.equipped_on = max(result.equipped_on, base.equipped_on)
    board.enter(state, result)
    _ask_to_shed(state, result)


def _ask_to_shed(state: State, creature: Creature) -> None:
    if len(creature.equips) > MAX_EQUIPS:
        state.choice = Choice(creature.seat, None, list(creature.equips))
        # Nothing is knocked out until it is known which Equips stay.
        derive(state, None)
        state.changed = False


def _choose(state: State, place: int, sink: Sink) -> None:
    choice = state.choice
    assert choice is not None
    state.choice = None
    piece = choice.options[place] if place < len(choice.options) else None
    if choice.op is not None or piece is None:
        abilities.answer(state, piece, sink)
        return
    result = state.sides[choice.seat].creatures[-1]
    result.equips = tuple([equip for equip in result.equips if equip.handle != piece.handle])
    state.changed = True
    board.to_limbo(state, piece, "equip", "removed", sink)
    _ask_to_shed(state, result)


def _use(state: State, creature: Creature, target: int, sink: Sink) -> None:
    creature.used_on = state.turn
    script = creature.card.scripts.use
    task = board.queue(state, creature.piece, script, creature.seat, creature, None, None)
    if task is not None:
        task.picked = target
        events.ability(sink, task.seat, task.source, task.script)
    _tire(state, creature, sink)


def _tire(state: State, creature: Creature, sink: Sink) -> None:
    if is_off_side(state, creature):
        creature.rests_through = state.turn + 2
        events.about(sink, "rest", creature.piece)


def _declare_attack(
    state: State, attacker: Creature, defender: Creature | None, sink: Sink
) -> None:
    state.clear_undo()
    state.phase = STRIKING
    state.attacker = attacker.handle
    state.defender = board.handle_of(defender)
    sneaks = defender is None or attacker.traits & STEALTH != 0
    state.attack = TRAPS_SPENT if sneaks else TRAPS_ARMED
    events.attack(sink, attacker, defender)
    _tire(state, attacker, sink)
    if defender is not None:
        board.spring_trap(state, ATTACKED, attacker, defender, sink)
        board.trigger(state, defender, ATTACKED, attacker, defender)


def pierces(attacker: Creature, defender: Creature) -> bool:
    """Whether this attack would also land a direct hit."""
    if not attacker.traits & PIERCE or not defender.card.is_monster:
        return False
    return attack_damage(attacker, defender) > defender.max_hp - defender.damage


def _strike(state: State, sink: Sink) -> None:
    state.phase = ENDING
    attacker, defender = state.creature(state.attacker), state.creature(state.defender)
    if attacker is None or (defender is None and state.defender):
        return
    if attacker.seat != state.active or (defender is not None and defender.seat == state.active):
        return
    if defender is None:
        board.hit(state, 1 - state.active, "attack", sink)
    else:
        through = pierces(attacker, defender)
        board.hurt(state, defender, attack_damage(attacker, defender), attacker, sink)
        if through:
            board.hit(state, defender.seat, "pierce", sink)
    board.trigger(state, attacker, ATTACKS, attacker, defender)
    board.end_if_beaten(state, "hits", sink)


def _end_turn(state: State, sink: Sink) -> None:
    state.phase = PASSING
    state.attack = NO_ATTACK
    state.attacker = state.defender = 0
    state.clear_undo()
    any_borrowed = False
    for side in state.sides:
        for creature in side.creatures:
            any_borrowed = any_borrowed or creature.borrowed
            if creature.boosts:
                creature.boosts = tuple([boost for boost in creature.boosts if boost.step.stays])
                state.changed = True
    if any_borrowed:
        _give_back(state, sink)
    side = state.sides[state.active]
    while side.tricks and side.tricks[0].last_turn <= state.turn:
        board.to_limbo(state, side.tricks[0].piece, "trick", "expired", sink)
        side.tricks = side.tricks[1:]
        state.changed = True


def _give_back(state: State, sink: Sink) -> None:
    for creature in state.sides[0].creatures + state.sides[1].creatures:
        if creature.borrowed and board.has_room(state, 1 - creature.seat):
            board.change_sides(state, creature, False, sink)
        elif creature.borrowed:
            board.bounce(state, creature, sink)


def start_turn(state: State, seat: int, sink: Sink) -> None:
    """Starts this seat's turn: queues its abilities and draws. An empty deck costs a hit."""
    if state.setting.puzzle:
        board.finish(state, 1, "unsolved", sink)
        return
    state.turn += 1
    state.active = seat
    if state.turn == state.setting.rules.last_turn:
        board.finish(state, -1, "turn_limit", sink)
        return
    state.phase = MAIN
    state.placed = False
    state.fields_played = state.equips_played = state.tricks_played = state.steps = 0
    events.turn(sink, state)
    _queue_turn_start(state, seat)
    if state.sides[seat].deck:
        board.draw(state, seat, 1, sink)
    else:
        board.hit(state, seat, "empty_deck", sink)
        board.end_if_beaten(state, "empty_deck", sink)


def _queue_turn_start(state: State, seat: int) -> None:
    field = state.field
    if field is not None and field.card.scripts.turn_start is not None:
        board.queue(state, field, field.card.scripts.turn_start, seat, None, None, None)
    board.trigger_all(state, seat, TURN_START)

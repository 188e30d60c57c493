"""Running abilities, one step at a time, and stopping where a step needs a choice."""

from nightstand.engine.events import Sink
from nightstand.games.duel.cards.codes import (
    BLOCK,
    BOOST,
    BOUNCE,
    DAMAGE,
    DESTROY,
    DISCARD,
    DRAW,
    GRANT,
    HEAL,
    HIT,
    NO_TARGET,
    RECOVER,
    REMOVE_FIELD,
    REMOVE_TRAP,
    REMOVE_TRICKS,
    REVIVE,
    SEARCH,
    SLEEP,
)
from nightstand.games.duel.cards.compiled import Card, Step
from nightstand.games.duel.output import events
from nightstand.games.duel.rules import board
from nightstand.games.duel.rules.state import (
    ENDING,
    STEP_CAP,
    STRIKING,
    Boost,
    Choice,
    Creature,
    Piece,
    State,
    Task,
)
from nightstand.games.duel.rules.targets import in_deck, in_limbo, reachable


def run_step(state: State, sink: Sink) -> None:
    """Does the next step of the first task, or leaves a choice in the state."""
    task = state.tasks[0]
    if task.position == len(task.script.steps) or state.steps > STEP_CAP:
        state.tasks.pop(0)
        if task.spends_source:
            board.spend(state, task.source, sink)
        return
    state.steps += 1
    state.effects_run += 1
    if state.steps > STEP_CAP:
        events.news(sink, "step_cap", state.active)
        return
    step = task.script.steps[task.position]
    task.position += 1
    if task.position == 1 and not task.spends_source and task.script.when != "use":
        events.ability(sink, task.seat, task.source, task.script)
    if step.target != NO_TARGET:
        _aim(state, task, step, sink)
    elif step.op == SEARCH:
        _search(state, task.seat, step)
    elif step.op in (RECOVER, REVIVE):
        _ask(state, task.seat, step.op, in_limbo(step, state.sides[task.seat]), sink)
    else:
        _affect_table(state, task.seat, step, sink)


def answer(state: State, op: int, piece: Piece | None, sink: Sink) -> None:
    """Finishes the step that asked."""
    task = state.tasks[0]
    side = state.sides[task.seat]
    if piece is None:
        events.news(sink, "found_nothing", task.seat)
    elif op == SEARCH:
        _pull(state, side.deck, piece.card)
        board.to_hand(state, Piece(piece.card, task.seat, 0), "deck", sink)
    elif op in (RECOVER, REVIVE):
        side.limbo = [other for other in side.limbo if other.handle != piece.handle]
        if op == RECOVER:
            board.to_hand(state, piece, "limbo", sink)
        else:
            piece = state.new_piece(piece.card, task.seat)
            events.play(sink, piece, "creature", None, 0)
            board.enter(state, Creature(piece, board.free_slot(side), state.turn))
    else:
        task.picked = piece.handle
        creature = state.creature(piece.handle)
        if creature is not None:
            _affect(state, task, task.script.steps[task.position - 1], creature, sink)


def _aim(state: State, task: Task, step: Step, sink: Sink) -> None:
    picked = state.creature(task.picked)
    if step.chosen and task.position == 1 and picked is not None:
        # The move that started this ability named the target.
        _affect(state, task, step, picked, sink)
        return
    holder = state.creature(task.holder)
    attacker, defender = state.creature(task.attacker), state.creature(task.defender)
    creatures = reachable(state, step, task.seat, holder, attacker, defender, picked)
    if step.chosen:
        task.picked = 0
        _ask(state, task.seat, step.op, [creature.piece for creature in creatures], sink)
    else:
        for creature in creatures:
            _affect(state, task, step, creature, sink)


def _ask(state: State, seat: int, op: int, options: list[Piece], sink: Sink) -> None:
    if len(options) == 1:
        answer(state, op, options[0], sink)
    elif options:
        state.choice = Choice(seat, op, options)
        if seat != state.active:
            state.clear_undo()


def _search(state: State, seat: int, step: Step) -> None:
    # It asks even when nothing fits, or the opponent would learn what the deck lacks.
    deck = state.sides[seat].deck
    if deck:
        state.clear_undo()
        state.choice = Choice(seat, SEARCH, in_deck(step, deck, seat))


def _pull(state: State, deck: list[Card], card: Card) -> None:
    """Takes a random copy, which leaves the deck as good as shuffled. A stack loses its last."""
    places = [place for place, other in enumerate(deck) if other is card]
    deck.pop(places[0 if state.setting.stacked else board.by_chance(state, len(places))])


def _affect(state: State, task: Task, step: Step, creature: Creature, sink: Sink) -> None:
    op = step.op
    if op == DAMAGE:
        holder = state.creature(task.holder)
        by = holder if holder is not None and holder.seat != creature.seat else None
        board.hurt(state, creature, step.amount, by, sink)
    elif op == HEAL:
        amount = min(step.amount, creature.damage)
        creature.damage -= amount
        events.health(sink, "heal", creature, amount)
    elif op in (BOOST, GRANT):
        boost = Boost(task.source.card.id, step)
        creature.add_boost(boost)
        state.changed = True
        events.boost(sink, creature, boost)
    elif op == SLEEP:
        creature.sleeps_through = state.turn + (2 if creature.seat == state.active else 1)
        events.about(sink, "sleep", creature.piece)
    elif op == DESTROY:
        board.knock_out(state, creature, sink)
    elif op == BOUNCE:
        board.to_hand(state, creature.piece, "creature", sink)
        board.leave(state, creature, sink)
    else:
        for equip in creature.equips:
            board.to_limbo(state, equip, "equip", "removed", sink)
        creature.equips = ()
        state.changed = True


def _affect_table(state: State, seat: int, step: Step, sink: Sink) -> None:
    op = step.op
    enemy = state.sides[1 - seat]
    if op in (DRAW, DISCARD, HIT):
        if step.own:
            _affect_weaver(state, seat, step, sink)
        if step.enemy:
            _affect_weaver(state, 1 - seat, step, sink)
        board.end_if_beaten(state, "hits", sink)
    elif op == REMOVE_FIELD and state.field is not None:
        board.to_limbo(state, state.field, "field", "removed", sink)
        state.field = None
        state.changed = True
    elif op == REMOVE_TRICKS:
        for trick in enemy.tricks:
            board.to_limbo(state, trick.piece, "trick", "removed", sink)
        enemy.tricks = ()
        state.changed = True
    elif op == REMOVE_TRAP and enemy.traps:
        board.to_limbo(state, enemy.traps[0], "trap", "removed", sink)
        enemy.traps = enemy.traps[1:]
        state.clear_undo()
    elif op == BLOCK and state.phase == STRIKING:
        state.phase = ENDING
        attacker = state.creature(state.attacker)
        if attacker is not None:
            events.about(sink, "blocked", attacker.piece)


def _affect_weaver(state: State, seat: int, step: Step, sink: Sink) -> None:
    if step.op == DRAW:
        board.draw(state, seat, step.amount, sink)
    elif step.op == HIT:
        board.hit(state, seat, "effect", sink)
    else:
        hand = state.sides[seat].hand
        for _ in range(min(step.amount, len(hand))):
            card = hand.pop(board.by_chance(state, len(hand))).card
            board.to_limbo(state, state.new_piece(card, seat), "hand", "removed", sink)
            state.clear_undo()

"""Runs abilities one step at a time, and stops where a step needs a choice."""

from nightstand.engine.events import Sink
from nightstand.games.duel.cards.codes import RANDOM_ENEMY
from nightstand.games.duel.cards.compiled import Step
from nightstand.games.duel.output import events
from nightstand.games.duel.rules import board
from nightstand.games.duel.rules.state import STEP_CAP, Piece, State, Task
from nightstand.games.duel.rules.stats import count
from nightstand.games.duel.rules.targets import can_start


def run_step(state: State, sink: Sink) -> None:
    """Does the next step of the first task, or leaves a choice in the state."""
    task = state.tasks[0]
    script = task.script
    if (
        task.position == len(script.steps)
        or state.steps > STEP_CAP
        or (script.waits_for_work and task.position == 0 and not _start(state, task))
    ):
        state.tasks.pop(0)
        if task.spends_source:
            board.spend(state, task.source, sink)
        return
    state.steps += 1
    state.effects_run += 1
    if state.steps > STEP_CAP:
        events.news(sink, "step_cap", state.active)
        return
    step = script.steps[task.position]
    task.position += 1
    if task.position == 1 and not task.spends_source and script.when != "use":
        events.ability(sink, task.seat, task.source, script)
    task.times = _times(state, task, step) if step.varies else 1
    if task.times:
        step.op.run(state, task, step, sink)
    elif step.chosen or step.target == RANDOM_ENEMY:
        task.picked = 0


def _start(state: State, task: Task) -> bool:
    """Whether an ability that waits for work may start. If so, this is its one use."""
    holder = state.creature(task.holder)
    attacker, defender = state.creature(task.attacker), state.creature(task.defender)
    if not can_start(state, task.script, task.seat, holder, attacker, defender, 0):
        return False
    if task.script.once:
        side = state.sides[task.seat]
        side.used = (*side.used, task.script.once)
    return True


def _times(state: State, task: Task, step: Step) -> int:
    if step.on and not step.on >> task.face & 1:
        return 0
    return count(state, step, task.seat, state.creature(task.holder), task.face)


def answer(state: State, piece: Piece | None, sink: Sink) -> None:
    """Finishes the step that asked, with the picked option or with none."""
    task = state.tasks[0]
    step = task.script.steps[task.position - 1]
    if piece is not None:
        step.op.answer(state, task, step, piece, sink)
    elif step.op.asks_in == "deck":
        events.news(sink, "found_nothing", task.seat)

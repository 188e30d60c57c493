"""Runs abilities one step at a time, and stops where a step needs a choice."""

from nightstand.engine.events import Sink
from nightstand.games.duel.output import events
from nightstand.games.duel.rules import board
from nightstand.games.duel.rules.state import STEP_CAP, Piece, State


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
    step.op.run(state, task, step, sink)


def answer(state: State, piece: Piece | None, sink: Sink) -> None:
    """Finishes the step that asked, with the picked option or with none."""
    task = state.tasks[0]
    if piece is None:
        events.news(sink, "found_nothing", task.seat)
    else:
        step = task.script.steps[task.position - 1]
        step.op.answer(state, task, step, piece, sink)

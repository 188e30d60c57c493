"""The edits that need jobs: starting the stage, carrying it on, and pairing and dealing a round."""

from dataclasses import replace

from nightstand.engine.refusal import RefusedError
from nightstand.jobs import Jobs, Kind, Owner
from nightstand.store.tables import insert_table
from nightstand.tables.model.lobby import STAND_IN
from nightstand.tournaments.model import entries, results
from nightstand.tournaments.model.match_tables import deal_tables
from nightstand.tournaments.model.pairing import PAIRINGS, next_groups
from nightstand.tournaments.model.records import Player
from nightstand.tournaments.model.stage import Step, run_step
from nightstand.tournaments.model.version import dealer_of
from nightstand.tournaments.runtime.repository import Transaction
from nightstand.tournaments.schemas import MAX_PLAYERS


async def go_on(transaction: Transaction, language: str) -> None:
    """What the organiser's `next` does: it starts the stage if there is one, or else a round."""
    record = transaction.record
    results.require_round_over(record)
    dealer = dealer_of(transaction.game, record)
    if dealer is None or record.round:
        return await _pair_round(transaction)
    if record.status == "playing":
        raise RefusedError("stage-open")
    entered = len(record.active())
    size = entered and min(
        dealer.load().field_size(entered, await transaction.terms()), MAX_PLAYERS
    )
    for _ in range(entered, size):
        entries.enter(record, Player(entries.bot_name(record, language), bot=STAND_IN))
    _require_two(len(record.active()))
    record.status, record.round_started = "playing", transaction.now
    everyone = {number: record.players[number].bot for number in record.active()}
    return await step_stage(transaction, Step(admit=everyone))


async def step_stage(transaction: Transaction, step: Step) -> None:
    """Runs a step of the dealer's. Round 1 is paired once the last deck is in."""
    record = transaction.record
    dealer = dealer_of(transaction.game, record)
    if dealer is None or record.status != "playing":
        raise RefusedError("no-stage")
    absent = [number for number in step.admit if not record.players[number].plays_at_tables]
    jobs = transaction.jobs
    if step.act is not None:
        # A pick is a move, and must not queue behind somebody's import.
        jobs = Jobs(
            transaction.tables.runner, Kind.TURN, Owner(record.address, transaction.base.code)
        )
    stepped = await jobs.run(
        run_step,
        type(transaction.game),
        dealer,
        transaction.stage,
        replace(step, take_over=[*step.take_over, *absent]),
        [n for n, player in enumerate(record.players) if player.dealt_in or n in step.admit],
        await transaction.terms(),
        record.seed,
        transaction.now,
    )
    transaction.stage, record.stage_due = stepped.state, stepped.due
    for number in step.admit:
        record.players[number].dealt_in = True
    for number, loadout in stepped.decks.items():
        record.players[number].dealt_in = False
        transaction.set_deck(number, loadout)
    if record.round == 0 and all(record.players[number].ready for number in record.active()):
        if len(record.active()) < 2:
            results.end_early(record, transaction.now)
        else:
            await _pair_round(transaction)


def _require_two(count: int) -> None:
    if count < 2:
        raise RefusedError("too-few-players")


async def _pair_round(transaction: Transaction) -> None:
    record, tables = transaction.record, transaction.tables
    unready = [record.players[n].name for n in record.active() if not record.players[n].ready]
    contenders = PAIRINGS[record.pairing].contenders(record)
    if unready and (record.round == 0 or len(contenders) < 2):
        raise RefusedError("decks-missing", names=", ".join(unready[:5]))
    _require_two(len(contenders))
    groups = await transaction.jobs.run(next_groups, record)
    if unready and not any(len(group) > 1 for group in groups):
        raise RefusedError("decks-missing", names=", ".join(unready[:5]))
    seated = [
        match
        for match in results.begin_round(record, groups, transaction.now)
        if match.is_open and all(record.players[n].plays_at_tables for n in match.players)
    ]
    transaction.new_tables = await tables.free_codes(len(seated))
    for match, code in zip(seated, transaction.new_tables, strict=True):
        match.table = code
    changes = await transaction.jobs.run(
        deal_tables,
        type(transaction.game),
        transaction.base.code,
        record,
        await transaction.all_blobs(),
        tables.clock.now(),
        tables.lease_ms,
    )
    transaction.statements += [each for change in changes for each in insert_table(change)]

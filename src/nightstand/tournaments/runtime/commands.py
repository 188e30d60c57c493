"""What may be asked of a tournament besides its next round, and who may ask it."""

from dataclasses import dataclass

from nightstand.engine.refusal import BadInputError, RefusedError
from nightstand.tables.model.lobby import clean_name
from nightstand.tournaments.model import decks, entries, results
from nightstand.tournaments.model.records import OWN_DECKS, Player
from nightstand.tournaments.model.stage import Step
from nightstand.tournaments.runtime.repository import Transaction
from nightstand.tournaments.runtime.rounds import step_stage
from nightstand.tournaments.runtime.settings import configure
from nightstand.tournaments.schemas import Command


def new_bot(transaction: Transaction, level: str, language: str) -> Player:
    """A bot of this level, with a name of its own."""
    levels = transaction.game.bot_levels
    if level not in levels:
        raise BadInputError("unknown-level", level=level[:40], known=", ".join(levels))
    return Player(entries.bot_name(transaction.record, language), bot=level)


async def enter(transaction: Transaction, player: Player) -> int:
    """Enters a player who names no deck, and gives their number."""
    number = entries.enter(transaction.record, player)
    await _equip(transaction, [number])
    return number


async def _equip(transaction: Transaction, numbers: list[int]) -> None:
    """Gives new players a ready deck, or has the dealer deal to them if it has begun."""
    record = transaction.record
    if record.decks != OWN_DECKS:
        if record.status == "playing":
            await step_stage(transaction, Step(admit={n: record.players[n].bot for n in numbers}))
        return
    game, terms = type(transaction.game), await transaction.terms()
    spare = await transaction.jobs.run(decks.legal_ready_decks, game, terms)
    for number in numbers:
        player = record.players[number]
        if spare:
            transaction.set_deck(number, spare[number % len(spare) if player.bot else 0])
        elif player.bot:
            raise RefusedError("no-deck-for-bots")
        player.ready |= not player.plays_at_tables


@dataclass(frozen=True, slots=True)
class CommandRun:
    """One caller's command."""

    token_hash: str | None
    language: str
    key_hash: str | None
    """For a `link`."""

    async def apply(self, transaction: Transaction, command: Command) -> None:
        """Checks the caller's right, and applies the command."""
        record = transaction.record
        caller = record.holder(self.token_hash)
        if command["op"] == "sit" and caller is not None:
            if record.has_played(caller):
                raise RefusedError("tournament-started")
            record.players[caller].name = clean_name(command["name"])
        elif command["op"] == "drop" and command["player"] == caller:
            await _drop(transaction, command["player"])
        elif command["op"] == "link" and caller is not None and command["player"] == caller:
            record.players[caller].claim = self.key_hash
        else:
            record.require_organiser(self.token_hash)
            await self._as_organiser(transaction, command)

    async def _as_organiser(self, transaction: Transaction, command: Command) -> None:
        record, now = transaction.record, transaction.now
        if command["op"] == "sit":
            await enter(transaction, Player(clean_name(command["name"]), self.token_hash))
        elif command["op"] == "add":
            await enter(transaction, Player(clean_name(command["name"])))
        elif command["op"] == "add_bots":
            bots = (
                new_bot(transaction, command["level"], self.language)
                for _ in range(command["count"])
            )
            await _equip(transaction, [entries.enter(record, bot) for bot in bots])
        elif command["op"] == "drop":
            await _drop(transaction, command["player"])
        elif command["op"] == "restore":
            entries.restore(record, command["player"], now)
            player = record.players[command["player"]]
            if record.decks != OWN_DECKS and not (player.ready or player.dealt_in):
                await _equip(transaction, [command["player"]])
        elif command["op"] == "result":
            match = record.match(command["match"])
            results.enter_result(record, match, command["winner"], command.get("wins"), now)
        elif command["op"] == "close":
            results.close(record, record.match(command["match"]), now)
        elif command["op"] == "link":
            if command["player"] is None:
                record.claim = self.key_hash
            elif record.player(command["player"]).bot is not None:
                raise RefusedError("player-has-no-device")
            else:
                record.players[command["player"]].claim = self.key_hash
        elif command["op"] == "hand_over":
            if (token := record.player(command["player"]).token) is None:
                raise RefusedError("player-has-no-device")
            record.organiser, record.claim = token, None
        elif command["op"] == "feature":
            record.match(command["match"])
            record.featured = command["match"]
        elif command["op"] == "configure":
            await configure(transaction, command)
        elif command["op"] == "finish_stage":
            awaited = [number for number, player in enumerate(record.players) if player.dealt_in]
            await step_stage(transaction, Step(take_over=awaited))
        elif command["op"] == "end":
            results.end_early(record, now)


async def _drop(transaction: Transaction, number: int) -> None:
    record = transaction.record
    results.drop(record, number, transaction.now)
    if record.status == "playing" and record.decks != OWN_DECKS:
        awaited = [number] if record.players[number].dealt_in else []
        await step_stage(transaction, Step(take_over=awaited))

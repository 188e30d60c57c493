"""The organiser's settings: checking them, and checking the decks against them again."""

from collections.abc import Mapping
from typing import Any

import msgspec

from nightstand.engine.game import AnyGame
from nightstand.engine.refusal import BadInputError, RefusedError
from nightstand.engine.schemas import Json
from nightstand.engine.tournament import TournamentPlay
from nightstand.tables.model.records import encode
from nightstand.tournaments.model import decks, results
from nightstand.tournaments.model.match_tables import CONTENT, deck_blob
from nightstand.tournaments.model.pairing import in_teams
from nightstand.tournaments.model.records import OWN_DECKS
from nightstand.tournaments.model.version import dealer_of
from nightstand.tournaments.runtime.repository import Transaction


def tournament_play(game: AnyGame) -> TournamentPlay:
    """What the game declares. Raises `BadInputError` if it has no tournaments."""
    if game.capabilities.tournament is None:
        raise BadInputError("no-tournaments", game=game.name)
    return game.capabilities.tournament


def _one_of(field: str, value: str, known: tuple[str, ...]) -> str:
    if value not in known:
        raise BadInputError("tournament-setting", field=field, known=", ".join(known))
    return value


def _require_lobby(transaction: Transaction) -> None:
    if transaction.record.status != "lobby":
        raise RefusedError("tournament-started")


async def configure(transaction: Transaction, changes: Mapping[str, Any]) -> None:
    """Applies the fields of a `Configure`."""
    record, game = transaction.record, transaction.game
    if in_teams(record) and changes.keys() <= {"op", "options"}:
        results.require_round_over(record)
    else:
        _require_lobby(transaction)
    play, before = tournament_play(game), transaction.base.record
    record.pairing = _one_of("pairing", changes.get("pairing", record.pairing), play.pairings)
    record.decks = _one_of("decks", changes.get("decks", record.decks), (OWN_DECKS, *play.dealers))
    record.rounds = changes.get("rounds", record.rounds)
    record.best_of = changes.get("best_of", record.best_of)
    if in_teams(record):
        _one_of("best_of", str(record.best_of), ("1",))
    record.options = game.options({**record.options, **changes.get("options", {})})
    kept = record.dealer if record.decks == before.decks else {}
    dealer = dealer_of(game, record)
    record.dealer = dealer.load().settings(kept | changes.get("dealer", {})) if dealer else {}
    if "banned" in changes:
        names, content = changes["banned"], (await transaction.terms()).custom_content
        record.banned = names and await transaction.jobs.run(
            decks.read_bans, type(game), names, content
        )
    if any(
        getattr(record, name) != getattr(before, name) for name in ("decks", "options", "banned")
    ):
        await _check_decks_again(transaction)


async def set_custom_content(transaction: Transaction, content: Json | None) -> None:
    """Sets the card set that every table uses."""
    _require_lobby(transaction)
    transaction.record.custom_content = content and content["label"]
    transaction.blobs[CONTENT] = encode(content)
    await _check_decks_again(transaction)


async def _check_decks_again(transaction: Transaction) -> None:
    """A person whose deck has become illegal must choose again. A bot takes a ready one."""
    record, game = transaction.record, type(transaction.game)
    record.terms_version += 1
    if not record.players:
        return
    if record.decks != OWN_DECKS:
        for player in record.players:
            player.deck, player.ready = None, False
        return
    terms, blobs = await transaction.terms(), await transaction.all_blobs()
    held = {
        number: msgspec.json.decode(blobs[deck_blob(number)])
        for number, player in enumerate(record.players)
        if player.deck is not None
    }
    illegal = await transaction.jobs.run(decks.illegal_decks, game, held, terms)
    spare = await transaction.jobs.run(decks.legal_ready_decks, game, terms)
    was_dealt = transaction.base.record.decks != OWN_DECKS
    for number, player in enumerate(record.players):
        if number in illegal:
            player.deck, player.ready = None, False
        if not player.plays_at_tables:
            player.ready = True
        elif not player.ready and spare and (player.bot or was_dealt):
            transaction.set_deck(number, spare[number % len(spare) if player.bot else 0])

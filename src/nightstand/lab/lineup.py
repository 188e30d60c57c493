"""Who plays what: the checked description from which any number of games can be dealt."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from nightstand.engine.game import AnyGame, Bot, Seat
from nightstand.engine.match import Match
from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.engine.turns import OwnBot, bot_named
from nightstand.games import game_named


@dataclass(frozen=True)
class Lineup:
    """A game with its players and options. It is plain data, so workers can be sent it."""

    game_name: str
    players: tuple[str | Bot | None, ...]
    seats: tuple[Seat, ...]
    options: Json
    pinned_content: Json

    @property
    def game(self) -> AnyGame:
        """The game's rules."""
        return game_named(self.game_name)

    def deal(self, seed: int | str | None) -> Match:
        """Starts a match from this seed, or from a random one."""
        key = secrets.token_hex(16) if seed is None else checked_seed(seed)
        return Match(self.game, self.seats, key, self.options, pinned_content=self.pinned_content)


def line_up(
    game_name: str,
    players: Sequence[str | Bot | None],
    loadouts: Sequence[str] = (),
    options: Mapping[str, Any] | None = None,
    custom_content: Json | None = None,
) -> Lineup:
    """Checks the players, loadouts and options, and makes a `Lineup` of them.

    A player is a bot's level, a function, or None for the caller. One loadout serves all seats.
    """
    game, count = game_named(game_name), len(players)
    if not game.min_seats <= count <= game.max_seats:
        raise BadInputError(
            "lab-seat-count", count=count, least=game.min_seats, most=game.max_seats
        )
    if len(loadouts) not in (0, 1, count):
        raise BadInputError("lab-deck-count", decks=len(loadouts), seats=count)
    levels = ["normal" if callable(player) else player for player in players]
    for level in levels:
        if level is not None and level not in game.bot_levels:
            raise BadInputError("lab-bot-level", level=level, known=", ".join(game.bot_levels))
    checked = game.options(options or {})
    brought = [game.loadout(loadout, checked, custom_content) for loadout in loadouts] or [
        game.loadout(None, checked, custom_content)
    ]
    seats = [Seat(bot=level, loadout=brought[n % len(brought)]) for n, level in enumerate(levels)]
    pinned = game.pinned_content(seats, game.content_for(checked, custom_content))
    return Lineup(game_name, tuple(players), tuple(seats), checked, pinned)


class Dealer:
    """Plays a lineup's games. A game depends on the seed and its number alone."""

    def __init__(self, lineup: Lineup, seed: str, bots: Sequence[Bot] = ()) -> None:
        """`bots`, if given, play in place of the lineup's."""
        game = lineup.game
        self._seed = seed
        self._bots: Sequence[Bot | None] = bots or [
            bot_named(game, player) if isinstance(player, str) else player and OwnBot(player)
            for player in lineup.players
        ]
        self._all_random = all(player == "random" for player in lineup.players)
        record = any(isinstance(bot, OwnBot) for bot in self._bots)
        self._matches = [
            Match(
                game,
                lineup.seats,
                seed,
                options,
                pinned_content=lineup.pinned_content,
                record=record,
            )
            for options in _alternating(lineup.options, game.capabilities.roles)
        ]

    def play(self, number: int) -> Match:
        """Plays the game with this number. The next call reuses the returned match."""
        match = self._matches[number % len(self._matches)]
        match.deal(f"{self._seed}:{number}")
        if self._all_random:
            match.decisions = match.game.random_playout(match.state, match.bot_seed) or 0
        match.finish(self._bots)
        return match


def _alternating(options: Json, roles: Sequence[str]) -> list[Json]:
    """Options that give each role to both seats in turn, where a table would draw lots."""
    turns = [options]
    for name in roles:
        if options[name] is None:
            turns = [{**turn, name: seat} for turn in turns for seat in (0, 1)]
    # Of four, this order is also even after two.
    return [turns[n] for n in (0, 3, 1, 2)] if len(turns) == 4 else turns


def checked_seed(seed: int | str) -> str:
    """The seed as text. Refuses bytes from a shell that are no text, as they cannot be hashed."""
    try:
        return str(seed).encode().decode()
    except UnicodeEncodeError:
        raise BadInputError("lab-seed-not-text") from None

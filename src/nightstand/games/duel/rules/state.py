"""The state of a duel. Clones share cards, pieces and tuples, which never change."""

from typing import TYPE_CHECKING, Any, Final, NamedTuple

from nightstand.engine.events import Event
from nightstand.games.duel.cards.compiled import Card, Script, Step
from nightstand.games.duel.rules.versions import CURRENT, Ruleset
from nightstand.games.duel.schemas import Ending

if TYPE_CHECKING:
    from nightstand.games.duel.effects.base import Operation

HITS_TO_LOSE: Final = 3
OPENING_HAND: Final = CURRENT.opening_hand
FIRST_TURNS: Final = 2
ROW: Final = 3
MAX_EQUIPS: Final = 2
MAX_TRAPS: Final = 3
LASTING_TURNS: Final = 3
STEP_CAP: Final = 200
"""Effects in one turn. Any more do nothing, which ends every loop that cards can make."""
BOOSTS_APART: Final = 12
"""A creature lists this many boosts singly. Past that, a repeat adds to its twin's count."""
PLAYS_KEPT: Final = 120
"""Past this many plays, which only a loop reaches, a side records only cards that are new."""

# Phases. The turn moves on through them whenever no ability is waiting.
MAIN: Final = 0
STRIKING: Final = 1
ENDING: Final = 2
PASSING: Final = 3
OVER: Final = 4
CASTING: Final = 5
"""A Trick has been shown, and waits for the abilities that answer it."""

# What an attack under way allows.
NO_ATTACK: Final = 0
TRAPS_ARMED: Final = 1
TRAPS_SPENT: Final = 2


class Piece:
    """One copy of a card, out of the deck. A move into or out of a hand makes a new one."""

    __slots__ = ("card", "handle", "owner")

    def __init__(self, card: Card, owner: int, handle: int) -> None:
        self.card = card
        self.owner = owner
        self.handle = handle


class Boost:
    """A one-off bonus that a creature keeps, or the record of a standing one."""

    def __init__(self, source: str, step: Step, times: int = 1) -> None:
        self.source = source
        self.step = step
        self.times = times


class Lasting:
    """A lasting Trick in play."""

    def __init__(self, piece: Piece, last_turn: int) -> None:
        self.piece = piece
        self.last_turn = last_turn


class Casting:
    """A Trick that has been shown and has not acted yet. It names the other cards by handle."""

    def __init__(self, trick: Piece, result: int, target: int, second: int) -> None:
        self.trick = trick
        self.result = result
        """The result that an Upgrade, Morph or Fuse will lay. It is still secret, in the hand."""
        self.target = target
        self.second = second


class Creature:
    """A creature in the row, with its Equips, bases, damage and bonuses."""

    __slots__ = (
        "armor", "arrived", "atk", "boosts", "borrowed", "card", "damage", "equipped_on", "equips",
        "handle", "max_hp", "piece", "rests_through", "seat", "sleeps_through", "slot", "traits",
        "under", "used_on",
    )  # fmt: skip

    def __init__(self, piece: Piece, slot: int, arrived: int) -> None:
        self.piece = piece
        self.card = piece.card
        self.seat = piece.owner
        """Whose row it stands in. Its owner is its piece's."""
        self.borrowed = False
        """It goes back to the other row as this turn ends."""
        self.handle = piece.handle
        self.slot = slot
        self.arrived = arrived
        self.damage = 0
        self.equips: tuple[Piece, ...] = ()
        self.under: tuple[Piece, ...] = ()
        self.boosts: tuple[Boost, ...] = ()
        # Each is the number of a turn.
        self.rests_through = 0
        self.sleeps_through = 0
        self.equipped_on = 0
        self.used_on = 0
        # `stats.derive` works these out afresh whenever the board changes.
        self.atk = 0
        self.max_hp = 0
        self.armor = 0
        self.traits = 0

    def add_boost(self, boost: Boost) -> None:
        """Gives it a one-off bonus. However often a loop does so, the list stays short."""
        boosts = self.boosts
        if len(boosts) >= BOOSTS_APART:
            for place, had in enumerate(boosts):
                if had.source == boost.source and had.step.effect == boost.step.effect:
                    both = Boost(had.source, had.step, had.times + boost.times)
                    self.boosts = (*boosts[:place], both, *boosts[place + 1 :])
                    return
        self.boosts = (*boosts, boost)

    def clone(self) -> "Creature":
        """A copy that can be changed without changing this one."""
        other = Creature(self.piece, self.slot, self.arrived)
        other.seat = self.seat
        other.borrowed = self.borrowed
        other.damage = self.damage
        other.equips = self.equips
        other.under = self.under
        other.boosts = self.boosts
        other.rests_through = self.rests_through
        other.sleeps_through = self.sleeps_through
        other.equipped_on = self.equipped_on
        other.used_on = self.used_on
        other.atk = self.atk
        other.max_hp = self.max_hp
        other.armor = self.armor
        other.traits = self.traits
        return other


class Side:
    """One player's cards, wherever they lie, and the direct hits taken."""

    __slots__ = (
        "creatures", "deck", "hand", "hits", "limbo", "played", "seen", "standing", "traps",
        "tricks", "used",
    )  # fmt: skip

    def __init__(
        self,
        deck: list[Card],
        hand: list[Piece],
        creatures: list[Creature],
        limbo: list[Piece],
        played: list[Card],
    ) -> None:
        self.deck = deck
        """Its top card is last."""
        self.hand = hand
        self.creatures = creatures
        self.limbo = limbo
        self.played = played
        self.traps: tuple[Piece, ...] = ()
        self.tricks: tuple[Lasting, ...] = ()
        self.hits = 0
        self.standing: tuple[Piece, ...] = ()
        self.seen: tuple[Card, ...] = ()
        """Cards that the opponent saw in this hand, and can be sure are still there."""
        self.used: tuple[str, ...] = ()
        """The `Script.once` of each ability that has had its one use."""

    def clone(self) -> "Side":
        """A copy that can be changed without changing this one."""
        creatures = []
        for creature in self.creatures:
            creatures.append(creature.clone())
        other = Side(
            self.deck.copy(), self.hand.copy(), creatures, self.limbo.copy(), self.played.copy()
        )
        other.traps = self.traps
        other.tricks = self.tricks
        other.hits = self.hits
        other.standing = self.standing
        other.seen = self.seen
        other.used = self.used
        return other


class Task:
    """An ability under way. It names creatures by handle, or 0, so it outlives a restart."""

    __slots__ = (
        "attacker", "defender", "face", "holder", "picked", "position", "script", "seat", "source",
        "spends_source", "times",
    )  # fmt: skip

    def __init__(
        self, source: Piece, script: Script, seat: int, holder: int, attacker: int, defender: int
    ) -> None:
        self.source = source
        self.script = script
        self.seat = seat
        self.holder = holder
        self.attacker = attacker
        self.defender = defender
        self.picked = 0
        self.position = 0
        self.spends_source = False
        self.face = 0
        """How its latest coin or die fell, from 1."""
        self.times = 1
        """What the step under way multiplies its numbers by, or how often it must still ask."""

    def clone(self) -> "Task":
        """A copy that can be changed without changing this one."""
        other = Task(self.source, self.script, self.seat, self.holder, self.attacker, self.defender)
        other.picked = self.picked
        other.position = self.position
        other.spends_source = self.spends_source
        other.face = self.face
        other.times = self.times
        return other


class Choice:
    """A question that holds up the duel: the first task's, or which Equip to shed."""

    __slots__ = ("op", "optional", "options", "seat", "secret")

    def __init__(self, seat: int, op: "Operation | None", options: list[Piece]) -> None:
        self.seat = seat
        self.op = op
        """The effect that asks. None when a Fusion has too many Equips, and must shed one."""
        self.secret = op is not None and op.asks_in_secret
        """Only the asked seat sees the options."""
        self.optional = op is not None and op.optional
        """It may take none of them."""
        self.options = options


class Setting:
    """What is settled before the first move."""

    def __init__(
        self,
        rules: Ruleset,
        key: str,
        first: int,
        dreamweaver: int,
        tricks_per_turn: int,
        pace: int,
    ) -> None:
        self.rules = rules
        self.key = key
        self.first = first
        self.dreamweaver = dreamweaver
        self.tricks_per_turn = tricks_per_turn
        """0 for no limit."""
        self.pace = pace
        """In hundredths."""
        self.stacked = False
        self.puzzle = ""
        """A puzzle's id. Seat 0 then loses unless it wins the turn that it was dealt in."""
        self.cards: dict[str, Card] = {}
        self.decks: list[list[Card]] = []
        self.redraws: list[list[list[str]]] = [[], []]
        self.prologue: tuple[Event, ...] = ()
        """The deal's events, where standing cards acted and the board no longer tells them."""


class Clock(NamedTuple):
    """Each seat's time in ms, as it stood at the play time `since`. See `clock.py`."""

    left: tuple[int, int]
    increment: int
    running: int | None
    since: int | None
    turn: int


class ControlState:
    """Who plays, who is away, the clock, and what may be taken back. No take-back rewinds it."""

    def __init__(self, people: int) -> None:
        self.people = people
        """A bit for each seat that a person plays."""
        self.away = 0
        self.asking = False
        self.earlier: tuple[Earlier, ...] = ()
        self.clock: Clock | None = None

    def clone(self) -> "ControlState":
        """A copy that can be changed without changing this one."""
        other = ControlState(self.people)
        other.away = self.away
        other.asking = self.asking
        other.earlier = self.earlier
        other.clock = self.clock
        return other


class State:
    """A whole duel at one moment, secrets included."""

    __slots__ = (
        "active",
        "attack",
        "attacker",
        "bots_due",
        "casting",
        "chances",
        "changed",
        "choice",
        "control",
        "decisions",
        "defender",
        "effects_run",
        "ending",
        "equips_played",
        "field",
        "fields_played",
        "handles",
        "phase",
        "placed",
        "rigged",
        "setting",
        "sides",
        "steps",
        "surprises",
        "tasks",
        "tricks_played",
        "turn",
        "winner",
    )  # fmt: skip

    def __init__(self, setting: Setting, sides: list[Side], control: ControlState) -> None:
        self.setting = setting
        self.sides = sides
        self.control = control
        self.field: Piece | None = None
        self.turn = 0
        self.active = 0
        self.phase = MAIN
        self.ending: Ending | None = None
        self.winner = -1
        # What this turn has used up.
        self.placed = False
        self.fields_played = 0
        self.equips_played = 0
        self.tricks_played = 0
        self.steps = 0
        # What is under way.
        self.tasks: list[Task] = []
        self.choice: Choice | None = None
        self.casting: Casting | None = None
        self.attack = NO_ATTACK
        self.attacker = 0
        self.defender = 0
        self.changed = False
        """The board has changed since stats were last derived. Never true between moves."""
        # Counters that only grow.
        self.handles = 0
        self.chances = 0
        self.decisions = 0
        self.bots_due = 0
        self.effects_run = 0
        """Effects run on this object, which bots charge to their budget. A clone starts at 0."""
        self.surprises = 0
        """Times that chance or a hidden card had a say on this object. A clone starts at 0."""
        self.rigged = -1
        """For a bot that weighs luck: 0 to 5 makes chance fall in that sixth of its range."""

    def clone(self) -> "State":
        """A copy that can be played on without changing this one."""
        other = State(self.setting, self.sides, self.control.clone())
        other.take_board_of(self)
        other.handles = self.handles
        other.chances = self.chances
        other.decisions = self.decisions
        other.bots_due = self.bots_due
        other.rigged = self.rigged
        return other

    def take_board_of(self, other: "State") -> None:
        """Copies another state's board, but not its `control` or the counters that only grow."""
        self.sides = [other.sides[0].clone(), other.sides[1].clone()]
        self.field = other.field
        self.turn = other.turn
        self.active = other.active
        self.phase = other.phase
        self.ending = other.ending
        self.winner = other.winner
        self.placed = other.placed
        self.fields_played = other.fields_played
        self.equips_played = other.equips_played
        self.tricks_played = other.tricks_played
        self.steps = other.steps
        if other.tasks or self.tasks:
            self.tasks = [task.clone() for task in other.tasks]
        self.choice = other.choice
        self.casting = other.casting
        self.attack = other.attack
        self.attacker = other.attacker
        self.defender = other.defender

    def new_piece(self, card: Card, owner: int) -> Piece:
        """A copy of a card with a handle that was never used before."""
        self.handles += 1
        return Piece(card, owner, self.handles)

    def creature(self, handle: int) -> Creature | None:
        """The creature with this handle, if it is in play."""
        if handle:
            for side in self.sides:
                for creature in side.creatures:
                    if creature.handle == handle:
                        return creature
        return None

    def waiting_on(self) -> int:
        """The seat that has actions, or -1."""
        if self.phase == OVER:
            return -1
        choice = self.choice
        return self.active if choice is None else choice.seat

    def clear_undo(self) -> None:
        """Makes all earlier moves final."""
        self.control.earlier = ()

    def surprise(self) -> None:
        """Notes that something new was shown or chance was used, which nobody can take back."""
        self.surprises += 1
        self.control.earlier = ()


class Earlier:
    """The duel just before a move that may still be taken back."""

    def __init__(self, state: State, face_up: bool) -> None:
        self.state = state
        self.face_up = face_up
        self.dumped: dict[str, Any] | None = None
        """Its stored form, kept so that each move dumps one earlier board and not all."""


def clone(state: State) -> State:
    """`State.clone` as a function, for the game to bind."""
    return state.clone()

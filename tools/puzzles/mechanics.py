"""The mechanics of the card vocabulary, and whether one is at work in a puzzle.

A mechanic is at work if the puzzle is another one without it: its cards are compiled again with
that part blanked, and the two are compared.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Final, get_args

from msgspec.structs import replace

from nightstand.games.duel.bots.lines import key_of
from nightstand.games.duel.cards import vocabulary
from nightstand.games.duel.cards.compiled import Card, link_tokens
from nightstand.games.duel.cards.vocabulary import Ability, CardRecord, Effect
from nightstand.games.duel.effects.registry import OPERATIONS
from nightstand.games.duel.puzzles.position import Layout, Position, laid_out
from nightstand.games.duel.puzzles.solver import Tree, length_of
from nightstand.games.duel.rules.moves import actions
from nightstand.games.duel.rules.state import Setting, State
from nightstand.games.duel.rules.turn import play
from nightstand.games.duel.rules.versions import CURRENT
from tools.puzzles.proof import cards_played

MECHANICS: Final = (
    *(f"effect {name}" for name in OPERATIONS),
    *(f"trait {trait}" for trait in vocabulary.TRAITS),
    *(f"trigger {trigger}" for trigger in vocabulary.TRIGGERS),
    *(f"evolution {evolution}" for evolution in get_args(vocabulary.Evolution)),
    *(f"kind {kind}" for kind in vocabulary.KINDS),
    *(f"field {name}" for name in ("armor", "per", "max_hp", "tags", "stays")),
    *(f"ability {name}" for name in ("once", "condition")),
    *(f"card {name}" for name in ("lasting", "equips_enemy", "as_equip", "standing")),
)
LUCKY: Final = tuple(name for name, operation in OPERATIONS.items() if operation.lucky)
HIDDEN: Final = ("draw", "discard", "search", "look", "look_discard", "remove_trap")
"""The effects that move or show a card which the solver cannot see."""
OPEN_MECHANICS: Final = tuple(
    name for name in MECHANICS if name not in [f"effect {op}" for op in LUCKY + HIDDEN]
)


def is_open(record: CardRecord) -> bool:
    """Whether what a card first does, as it is played or used, needs no luck or hidden card."""
    return not any(
        effect.op in LUCKY + HIDDEN or effect.target == "random_enemy"
        for ability in record.abilities + record.as_equip
        if ability.when in ("play", "use")
        for effect in ability.effects[:1]
    )


def has(record: CardRecord, mechanic: str) -> bool:
    """Whether the card has this mechanic."""
    group, name = mechanic.split()
    if group in ("kind", "evolution"):
        return name in (record.kind, record.evolves_by)
    return _blanked(record, mechanic) != record


def _blanked(record: CardRecord, mechanic: str) -> CardRecord:
    group, name = mechanic.split()

    def keeps(ability: Ability) -> bool:
        if group == "card":
            return name == "as_equip" or not getattr(record, name)
        is_it = getattr(ability, name) if group == "ability" else ability.when == name
        return not (is_it and group in ("ability", "trigger"))

    def is_blanked(effect: Effect) -> bool:
        if group == "field":
            return bool(getattr(effect, name))
        return (group, name) in (("effect", effect.op), ("trait", effect.trait))

    def changed(abilities: Iterable[Ability]) -> tuple[Ability, ...]:
        return tuple(_with_blanks(each, is_blanked) for each in abilities if keeps(each))

    as_equip = () if name == "as_equip" else changed(record.as_equip)
    return replace(record, abilities=changed(record.abilities), as_equip=as_equip)


def _with_blanks(ability: Ability, is_blanked: Callable[[Effect], bool]) -> Ability:
    """A blank picks its target as the effect did, so that a later `that` still has one."""

    def blank(effect: Effect) -> Effect:
        if effect.target is None:
            return Effect(op="draw", player="both")
        op = "boost" if ability.when == "always" else "damage"
        return Effect(op=op, target=effect.target, tags=effect.tags, max_hp=effect.max_hp)

    return replace(
        ability, effects=tuple(blank(e) if is_blanked(e) else e for e in ability.effects)
    )


def _state(layout: Layout, records: Iterable[CardRecord]) -> State:
    cards = {record.id: Card(record, OPERATIONS) for record in records}
    link_tokens(cards)
    setting = Setting(CURRENT, "", 0, 0, 0, 0)
    setting.puzzle = "blanked"
    return laid_out(setting, layout, cards, 0)


def _without_start_of_turn(layout: Layout, records: Iterable[CardRecord]) -> Layout:
    """Those abilities ran before the puzzle starts, and have left their boosts."""
    sources = {record.id for record in records if has(record, "trigger turn_start")}
    own, other = layout.sides
    row = tuple(
        replace(each, boosts=tuple(boost for boost in each.boosts if boost[0] not in sources))
        for each in own.creatures
    )
    return replace(layout, sides=(replace(own, creatures=row), other))


def _ways_to_win(state: State) -> tuple[int, set[tuple[str, ...]]]:
    """The shortest win's length, and each smallest set of cards that sets a win up."""
    tree, before = Tree(state), len(state.sides[0].played)
    length = length_of(tree.shortest_win())
    ways = [
        Counter(card.id for card in node.state.sides[0].played[before:])
        for node in tree.nodes()
        if any(edge.wins for edge in tree.edges(node))
    ]
    smallest = (way for way in ways if not any(other < way for other in ways))
    return length, {tuple(sorted(way.elements())) for way in smallest}


def _end_of(state: State, line: list[int]) -> int | None:
    state = state.clone()
    for move in line:
        if move not in actions(state, 0):
            return None
        play(state, move, None)
    return key_of(state)


def is_at_work(position: Position, mechanic: str) -> bool:
    """Whether it decides which lines win or, if it acts only once, acts in the solution.

    A kind of card, or of evolution, is at work if the solution plays one.
    """
    layout, records = position.layout, {record.id: record for record in position.cards}
    whole = _state(layout, position.cards)
    solution = Tree(whole).shortest_win()
    if mechanic.startswith(("kind", "evolution")):
        return any(has(records[card], mechanic) for card in cards_played(whole, solution))
    if mechanic == "trigger turn_start":
        layout = _without_start_of_turn(layout, position.cards)
    blanked = _state(layout, [_blanked(record, mechanic) for record in position.cards])
    stands = mechanic.startswith(("trait", "field", "card")) or mechanic in _STANDING
    if not stands and _end_of(whole, solution) != _end_of(blanked, solution):
        return True
    return _ways_to_win(whole) != _ways_to_win(blanked)


_STANDING: Final = (
    *("effect boost", "effect grant", "trigger always", "trigger turn_start"),
    "ability condition",
)
"""Even on a bystander these change the board, which says nothing of the puzzle."""

"""Each effect has one whole definition, and all else follows from it."""

import inspect
import json
from pathlib import Path

import pytest

from nightstand.engine.inputs import listed_actions
from nightstand.games.duel.cards.vocabulary import EFFECT_FIELDS, Effect
from nightstand.games.duel.cardsets.form import editor_vocabulary
from nightstand.games.duel.cardsets.schemas import EffectFields
from nightstand.games.duel.effects.base import CreatureOperation, Operation
from nightstand.games.duel.effects.creatures import Damage
from nightstand.games.duel.effects.registry import OPERATIONS, by_name
from nightstand.games.duel.game import GAME
from nightstand.locales import has_message

STORED = Path(__file__).parents[3] / "stored" / "duel-choices"


def descendants(family):
    for child in family.__subclasses__():
        yield child
        yield from descendants(child)


def test_every_definition_is_registered():
    ours = [each for each in descendants(Operation) if each.__module__.startswith("nightstand.")]
    whole = {each for each in ours if not inspect.isabstract(each) and not each.__subclasses__()}
    assert whole == {type(operation) for operation in OPERATIONS.values()}


@pytest.mark.parametrize("name", OPERATIONS)
def test_an_effect_has_all_its_words_and_answers_what_it_asks(name):
    operation = OPERATIONS[name]
    wanted = [f"duel-text-op-{name}", f"shop-op-{name}"]
    if operation.asks_in:
        wanted.append(f"duel-choose-{name}")
        assert type(operation).answer is not Operation.answer
    for player in ("you", "opponent", "both"):
        if need := operation.need(Effect(op=name, target="enemy", player=player), "play"):
            wanted.append(f"duel-text-needs-{need}")
    for control in editor_vocabulary("en")["effects"][name]:
        wanted += [control["label"], f"cardset-column-{EFFECT_FIELDS[control['field']].column}"]
        assert control["type"] != "choice" or control["options"]
    assert [message for message in wanted if not has_message(message)] == []


def test_the_page_is_told_of_every_field():
    assert set(EffectFields.__annotations__) == {"op", *EFFECT_FIELDS}


def test_an_effect_with_a_part_missing_is_refused():
    class NoCode(CreatureOperation):
        name = "no_code"

    class OddField(Damage):
        fields = ("colour",)

    with pytest.raises(TypeError, match="affect"):
        NoCode()
    with pytest.raises(TypeError, match="colour"):
        by_name([OddField()])
    with pytest.raises(TypeError, match="name of its own"):
        by_name([Damage(), Damage()])


@pytest.mark.parametrize(("sample", "number"), [(1, 1), (1, 2), (3, 3)])
def test_a_stored_choice_opens_in_each_format_and_is_stored_again_by_name(sample, number):
    # With no earlier boards, format 2 stores a choice exactly as format 1 does.
    for stored in json.loads((STORED / f"state-{sample}.json").read_text("utf-8")):
        state, seat = (
            GAME.load(stored["state"] | {"format": number}, stored["material"]),
            stored["seat"],
        )
        assert GAME.view(state, seat)["choice"] == stored["choice"]
        assert f"duel-choose-{GAME.dump(state)['board']['choice'][1]}" == stored["choice"]["prompt"]
        assert listed_actions(GAME, state, seat)[0]["type"] == "choose"
        events = []
        GAME.apply(state, seat, GAME.actions(state, seat)[0], 0, events)
        assert events

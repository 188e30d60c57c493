"""The animals' names and genders, as a story's parameters."""

from collections.abc import Sequence
from functools import reduce

from nightstand.engine.schemas import Message, Params, words
from nightstand.games.bedtime.schemas import Animal
from nightstand.games.bedtime.state import Night


def cast_of(night: Night, seat: int) -> Params:
    """A page's `hero` is its teller's animal, and `friend` is the next one round."""
    animals = night.animals[seat:] + night.animals[:seat]
    return {
        "hero": animal_name(animals[0]),
        "gender": _gender(animals[:1]),
        "friend": animal_name(animals[1]),
        "everyone": everyone(animals),
        "group": _gender(animals),
    }


def animal_name(animal: Animal) -> Message:
    """What a story calls this animal."""
    return words(f"bedtime-animal-{animal}")


def everyone(animals: Sequence[Animal]) -> Message:
    """The animals' names as a list, such as "Fox, Frog and Bear"."""
    *others, last = [animal_name(animal) for animal in animals]
    listed = reduce(lambda first, second: words("bedtime-comma", a=first, b=second), others)
    return words("bedtime-and", a=listed, b=last)


def _gender(animals: Sequence[Animal]) -> Message:
    """Each language says which animals are feminine, and so which groups are."""
    genders = [words("bedtime-gender", animal=animal) for animal in animals]
    return reduce(lambda first, second: words("bedtime-genders", a=first, b=second), genders)

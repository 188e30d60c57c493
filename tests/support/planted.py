"""A small card set of our own for the lab's tests, which no change to the built-in cards moves."""

import json


def monster(name, atk, hp, **more):
    return {"id": name.lower(), "name": name, "kind": "monster", "atk": atk, "hp": hp, **more}


def ability(when, **effect):
    return [{"when": when, "effects": [effect]}]


def trick(name, **effect):
    return {
        "id": name.lower(),
        "name": name,
        "kind": "trick",
        "abilities": ability("play", **effect),
    }


GOATS = [monster(f"Goat{letter}", 3, 4) for letter in "ABCD"]
MIDGES = [monster(f"Midge{letter}", 1, 1) for letter in "ABCDEF"]
SPARKS = [trick(f"Spark{letter}", op="damage", target="enemy", amount=2) for letter in "ABCD"]
REAPER = monster("Reaper", 3, 4, abilities=ability("turn_start", op="destroy", target="enemy"))
GIANT = monster("Giant", 9, 20)
DUD = monster("Dud", 1, 1, evolves_by="morph", bases=["midgef"])


def decklist(*cards):
    return "\n".join(f"3 {card['name']}" for card in cards)


def write_set(path, *cards):
    path.write_text(json.dumps({"format": 1, "cards": list(cards)}))
    return path

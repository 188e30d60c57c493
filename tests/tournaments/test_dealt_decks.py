"""Sealed and draft through the routes."""

from tests.support.server import answer
from tests.support.tournaments import Tournament


def test_a_resent_pick_lands_once_and_the_last_deck_starts_round_one(server):
    draft = Tournament.make(server, ["Ada", "Bo"], decks="draft", dealer={"fill_pods": False})
    draft.next()
    card = draft.view(draft.tokens[0])["stage"]["own"]["pack"][0]
    body = {"id": "first", "action": {"type": "pick", "card": card, "picked": 0}}
    for _ in range(2):
        own = answer(draft.api("POST", "/stage", draft.tokens[0], json=body))["stage"]["own"]
        assert (own["cards"], own["pack"]) == ([card], [])
    assert [draft.view(token)["stage"]["own"] for token in (None, draft.organiser)] == [None, None]

    answer(draft.command("finish_stage"))
    view = draft.view(draft.tokens[0])
    assert (view["round"], view["deck"]["size"], view["stage"]) == (1, 40, None)

"""What a story leaves on a shelf: its book, and the group's score."""

from collections.abc import Sequence
from typing import Final

from nightstand.engine.keepsake import FinalSeat, Keepsakes, Result, Storybook, StoryPage, Summary
from nightstand.engine.schemas import Json, Message
from nightstand.games.story import view
from nightstand.games.story.deck import CARDS, back_picture
from nightstand.games.story.rating import rate
from nightstand.games.story.schemas import ToldCard
from nightstand.games.story.state import State
from nightstand.locales import render, say

COVER_CARDS: Final = 5
SHELF_CARDS: Final = 3


class StoryKeepsakes(Keepsakes[State]):
    """A page's id is its pile and its position there, such as `story-0`."""

    def summary(
        self, state: State, options: Json, seats: Sequence[FinalSeat], own: Sequence[int]
    ) -> Summary:
        """A group is the same names and number of bots, under the rules that bear on a score."""
        outcome, results = view.outcome(state), list[Result]()
        if outcome and outcome["score"] is not None:
            series = {
                "names": sorted(seat.name for seat in seats if seat.name),
                "bots": sum(not seat.name for seat in seats),
                **{rule: options[rule] for rule in ("seconds", "expert", "lineup")},
            }
            results.append({"series": series, "score": outcome["score"]})
        ours = [card["face"]["picture"] for card in _told(state) if card["face"]["id"] in CARDS]
        return Summary(
            dict(outcome or {}), ours[:SHELF_CARDS] or [back_picture("neutral")], results
        )

    def book(self, state: State, names: Sequence[str], language: str) -> Storybook:
        """It is named after its first card. A typed line is its page's caption."""

        def text(words: str | Message) -> str:
            return words if isinstance(words, str) else render(words, language)

        pages: list[StoryPage] = [
            {
                "id": f"{card['pile']}-{card['position']}",
                "picture": card["face"]["picture"],
                "heading": text(card["face"]["title"]),
                "text": "",
                "teller": say("story-told-by", language, name=names[card["teller"]]),
                "chapter": say(f"story-pile-{card['pile']}", language)
                if card["pile"] != "story"
                else "",
                "caption": text(card["line"] or ""),
            }
            for card in _told(state)
        ]
        *others, last = names
        everyone = say("story-book-names", language, others=", ".join(others), last=last)
        return {
            "title": pages[0]["heading"] if pages else say("story-book", language),
            "subtitle": say("story-book-subtitle", language, names=everyone),
            "cover": [[page["picture"]] for page in pages[:: max(1, len(pages) // COVER_CARDS)]][
                :COVER_CARDS
            ],
            "cover_is_cards": True,
            "pages": pages,
            "ending": _ending(state, language),
            "missing_picture": back_picture("neutral"),
        }


def _told(state: State) -> list[ToldCard]:
    return [view.told_card(state, play) for pile in state.pile_names for play in state.told(pile)]


def _ending(state: State, language: str) -> str:
    rating = rate(state) if state.phase == "over" else None
    if rating is None:
        return ""
    band = say(f"story-band-{rating['stars']}", language)
    return say("story-book-score", language, band=band, score=state.score)


KEEPSAKES: Final = StoryKeepsakes()

"""Tonight's story as a PDF book."""

from collections.abc import Mapping

from fastapi import APIRouter, Response

from nightstand.engine.refusal import RefusedError
from nightstand.engine.schemas import Message
from nightstand.games.bedtime.composer import animal_name, compose, everyone
from nightstand.games.bedtime.schemas import Animal
from nightstand.games.bedtime.schemas import Book as Story
from nightstand.games.bedtime.state import RACE
from nightstand.locales import render
from nightstand.printing.book import Book, Page, print_book
from nightstand.printing.job import Paper, Picture, Printed, picture_at
from nightstand.server.routes.dependencies import HEAVY, AllShelves, Caller, Language, LongJobs
from nightstand.shelf.pictures import picture_files

router = APIRouter()

_LAYERS = ("body", "bottoms", "top", "slippers", "toy", "toothbrush")


@router.get("/tables/{code}/bedtime/book", dependencies=[HEAVY])
async def book(
    caller: Caller, language: Language, jobs: LongJobs, shelves: AllShelves, paper: Paper = "a4"
) -> Response:
    night = caller.state_of("bedtime")
    if night.phase in RACE:
        raise RefusedError("bedtime-no-story-yet")
    story = compose(night)
    urls = [page["tile"]["picture"] for page in story["pages"] if page["tile"]]
    uploads = await picture_files(shelves, urls)
    printed = await jobs.run(_print, story, night.animals, uploads, language, paper)
    headers = printed.headers("bedtime-story.pdf")
    return Response(printed.pdf, media_type="application/pdf", headers=headers)


def _print(
    story: Story, animals: list[Animal], uploads: Mapping[str, bytes], language: str, paper: Paper
) -> Printed:
    def text(*lines: Message) -> str:
        return " ".join(render(line, language) for line in lines)

    def picture(url: str) -> Picture:
        was_deleted = not url.startswith("art/") and url not in uploads
        return _art("moon") if was_deleted else picture_at(url, uploads)

    pages = [
        Page(
            picture(page["tile"]["picture"]) if page["tile"] else _art("bag"),
            text=text(*page["lines"]),
            teller=text(animal_name(animals[page["teller"]])),
        )
        for page in story["pages"]
    ]
    first_teller = animals[story["pages"][0]["teller"]]
    book = Book(
        title=text(story["title"]),
        subtitle=text(everyone(animals)),
        cover=[[_art(f"{animal}-{layer}") for layer in _LAYERS] for animal in animals],
        pages=[*pages, Page(_art(f"{first_teller}-asleep"), text=text(*story["ending"]))],
    )
    return print_book(book, language=language, paper=paper)


def _art(stem: str) -> Picture:
    return picture_at(f"art/bedtime/{stem}.svg")

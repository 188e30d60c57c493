"""Any game's storybook as a PDF, whether it comes from a table or from a shelf."""

from collections.abc import Mapping

from fastapi import Response

from nightstand.engine.keepsake import Storybook
from nightstand.jobs import Jobs
from nightstand.printing.book import Book, Page, print_book
from nightstand.printing.job import Paper, Printed
from nightstand.printing.pictures import picture_at
from nightstand.shelf.history.reading import with_photos
from nightstand.shelf.pictures import picture_files
from nightstand.store.shelves import Shelves


async def book_response(
    book: Storybook, shelves: Shelves, jobs: Jobs, language: str, paper: Paper, file_name: str
) -> Response:
    """Prints the book, without the photos that have been deleted since it was told."""
    uploads = await picture_files(shelves, (page["picture"] for page in book["pages"]))
    printed = await jobs.run(_print, with_photos(book, uploads), uploads, language, paper)
    return Response(printed.pdf, media_type="application/pdf", headers=printed.headers(file_name))


def _print(book: Storybook, uploads: Mapping[str, bytes], language: str, paper: Paper) -> Printed:
    pages = [
        Page(
            picture_at(page["picture"], uploads),
            heading=page["heading"],
            text="\n".join(filter(None, (page["text"], page["caption"]))),
            teller=page["teller"],
            chapter=page["chapter"],
        )
        for page in book["pages"]
    ]
    told = Book(
        title=book["title"],
        subtitle=book["subtitle"],
        pages=pages,
        cover=[[picture_at(layer, uploads) for layer in figure] for figure in book["cover"]],
        cover_is_cards=book["cover_is_cards"],
        ending=book["ending"],
    )
    return print_book(told, language=language, paper=paper)

"""A told story as a picture book."""

from collections.abc import Sequence
from dataclasses import dataclass

from nightstand.locales import DEFAULT_LANGUAGE, say
from nightstand.printing.fonts import Fonts
from nightstand.printing.job import Job, Paper, Printed
from nightstand.printing.pictures import Picture


@dataclass(frozen=True)
class Page:
    """One page of a book: a picture and its text."""

    picture: Picture
    heading: str = ""
    text: str = ""
    """Without one, the page has ruled lines to write on."""
    teller: str = ""
    chapter: str = ""
    """Printed at the top of the page, for a book of several stories."""


@dataclass(frozen=True)
class Book:
    """A book's cover, pages and ending, with all text in the reader's language."""

    title: str
    pages: Sequence[Page]
    subtitle: str = ""
    cover: Sequence[Sequence[Picture]] = ()
    """Up to five figures in a row, each as its layers from the back."""
    cover_is_cards: bool = False
    """Fans the cover's figures out like a hand of cards."""
    ending: str = ""


def print_book(
    book: Book, *, language: str = DEFAULT_LANGUAGE, paper: Paper = "a4", fonts: Fonts | None = None
) -> Printed:
    """Makes the book's PDF."""
    job = Job(language, paper, fonts)
    pages = [
        {
            "picture": job.place(page.picture),
            "heading": page.heading,
            "text": page.text,
            "teller": page.teller,
            "chapter": page.chapter,
        }
        for page in book.pages
    ]
    return job.run(
        "book",
        {
            "title": book.title,
            "subtitle": book.subtitle,
            "cover": [[job.place(layer) for layer in figure] for figure in book.cover[:5]],
            "fanned": book.cover_is_cards,
            "pages": pages,
            "ending": book.ending,
            "the_end": say("print-the-end", language),
            "credit": say("print-art-credit", language),
        },
    )

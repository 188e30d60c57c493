"""Recorded voices: one sound for each page of a book, kept only on the recorder's shelf.

A sound's address is told only with its book, and served only while that book is on the shelf. A
book arrives when its round is over, so nothing can be heard while a game still tests memory.

Sharing copies nothing. It leaves a marker beside the sounds, through whose address the other
shelves with that book reach them. So one deletion ends a recording everywhere.
"""

from typing import Final

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.shelf.edits import NotOnShelfError
from nightstand.shelf.recordings.mp3 import BYTES_A_SECOND, check_sound
from nightstand.shelf.recordings.schemas import BookVoices, PageSound
from nightstand.store.history import FileEntry, Histories, History, HistoryTransaction

PAGE_MINUTES: Final = 5
BOOK_MINUTES: Final = 60
PAGE_BYTES: Final = (PAGE_MINUTES * 60 + 5) * BYTES_A_SECOND
"""A recorder cuts by its clock, which may leave a few frames more."""

_BOOK_BYTES: Final = BOOK_MINUTES * 60 * BYTES_A_SECOND
_FORMAT: Final = 1
_SOUND: Final = "voice."
_MARKER: Final = "voices-shared"
_ADDRESS: Final = "_page/voices/"


async def add_sound(history: History, book: str, page: str, sound: bytes) -> None:
    """Adds to the end of a page's recording, which a pause or a reload leaves in several parts."""
    check_sound(sound)

    async def apply(transaction: HistoryTransaction) -> None:
        earlier = await history.file(book, _SOUND + page)
        whole = earlier.body + sound if earlier else sound
        held = sum(file.size for file in await history.files(book))
        if len(whole) > PAGE_BYTES or held + len(sound) > _BOOK_BYTES:
            raise BadInputError("recording-too-long", page=PAGE_MINUTES, book=BOOK_MINUTES)
        label = {"format": _FORMAT, "seconds": max(1, round(len(whole) / BYTES_A_SECOND))}
        await transaction.put_file(book, _SOUND + page, whole, label)

    await history.edit(apply)


def check_file(name: str, body: bytes, label: Json) -> None:
    """Raises `BadInputError` for an imported file that this module would not have stored."""
    if name == _MARKER:
        fits = not body
    else:
        fits = name.startswith(_SOUND) and len(body) <= PAGE_BYTES
        fits = fits and type(label.get("seconds")) is int
    if not fits or label.get("format") != _FORMAT:
        raise BadInputError("recording-not-sound")
    if name != _MARKER:
        check_sound(body)


async def voices_of(history: History, book: str) -> BookVoices:
    """What this shelf may hear in one of its books. Raises `NotOnShelfError`."""
    pages: dict[str, PageSound] = {
        page: {
            "url": f"{_ADDRESS}{address}?v={file.version}",
            "seconds": file.label["seconds"],
            "own": file.shelf == history.name,
        }
        for page, (file, address) in (await _audible(history, book)).items()
    }
    return {"pages": pages, "shared": await history.file(book, _MARKER) is not None}


async def sounds_of(history: History, book: str) -> dict[str, bytes]:
    """The MP3 of each page that this shelf may hear. Raises `NotOnShelfError`."""
    audible = await _audible(history, book)
    found = {
        page: await history.histories.shared(file.share) for page, (file, _) in audible.items()
    }
    return {page: file.body for page, file in found.items() if file}


async def sound_at(histories: Histories, share: str, page: str | None = None) -> bytes:
    """The MP3 at an address: a sound's own, or a marker's and a page. Raises `NotOnShelfError`."""
    file = await histories.shared(share)
    if file and page is not None:
        shares = file.name == _MARKER
        file = await histories.named(file.shelf).file(file.item, _SOUND + page) if shares else None
    if file is None or not file.name.startswith(_SOUND):
        raise NotOnShelfError("not-on-shelf")
    await _require_book(histories.named(file.shelf), file.item)
    return file.body


async def set_shared(history: History, book: str, shared: bool) -> None:
    """Lets the other shelves that hold this book hear its recording, or ends their addresses."""

    async def apply(transaction: HistoryTransaction) -> None:
        if shared:
            await _require_book(history, book)
            await transaction.put_file(book, _MARKER, b"", {"format": _FORMAT})
        else:
            await transaction.delete_file(book, _MARKER)

    await history.edit(apply)


async def delete_recording(history: History, book: str, page: str | None = None) -> None:
    """Deletes one page's recording, or all of a book's. Its sharing ends with the last page."""

    async def apply(transaction: HistoryTransaction) -> None:
        sounds = _sounds(await history.files(book))
        doomed = [file.name for each, file in sounds.items() if page in (None, each)]
        for name in doomed if len(doomed) < len(sounds) else [*doomed, _MARKER]:
            await transaction.delete_file(book, name)

    await history.edit(apply)


async def _audible(history: History, book: str) -> dict[str, tuple[FileEntry, str]]:
    """Each page's sound and the end of its address. The shelf's own wins over a shared one."""
    await _require_book(history, book)
    histories, audible = history.histories, {}
    for marker in await histories.files_named(book, _MARKER):
        if marker.shelf != history.name:
            for page, file in _sounds(await histories.named(marker.shelf).files(book)).items():
                audible[page] = file, f"{marker.share}/{page}"
    own = _sounds(await history.files(book))
    return audible | {page: (file, file.share) for page, file in own.items()}


def _sounds(files: list[FileEntry]) -> dict[str, FileEntry]:
    return {file.name.removeprefix(_SOUND): file for file in files if file.name.startswith(_SOUND)}


async def _require_book(history: History, book: str) -> None:
    if await history.get(book) is None:
        raise NotOnShelfError("not-on-shelf")

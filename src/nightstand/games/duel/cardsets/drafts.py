"""Cards as a file or the editor gives them, checked into a set. Each mistake names its place."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Final

import msgspec

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json, Message, words
from nightstand.files.text import excerpt
from nightstand.games.duel.cards.check import CardError, check_references, check_tokens, read_card
from nightstand.games.duel.cards.pool import Pool, built_in, first_edition
from nightstand.games.duel.cards.text import face
from nightstand.games.duel.cards.vocabulary import CardRecord
from nightstand.games.duel.cardsets.cardset import MAX_CARDS, MAX_NAME, CardSet
from nightstand.games.duel.cardsets.values import known_tag, tidy_card
from nightstand.games.duel.decks.findings import finding
from nightstand.games.duel.decks.reading.reader import names_in
from nightstand.games.duel.decks.reading.vocabulary import key_of, words_of
from nightstand.games.duel.decks.schemas import Finding
from nightstand.locales import LANGUAGES

OWN_PREFIX: Final = "own-"
"""Keeps people's cards clear of any built-in card that a later release adds."""
_SERVED_PICTURE: Final = re.compile(r"_page/pictures/[\w-]+|art/[\w/-]+\.svg", re.ASCII)


@dataclass(slots=True)
class SetDraft:
    """One card's fields as they were typed, and where each stands."""

    fields: Json
    line: int | None = None
    places: dict[str, tuple[int, str]] = field(default_factory=dict)
    """The line and the file's own word for a field, by its path: `abilities[0].when`."""
    is_row: bool = False
    given: frozenset[str] = frozenset()
    """Fields that are empty if they are left out, even in a change to a built-in card."""
    texts: list[tuple[int, str]] = field(default_factory=list)
    """What each of its rows has under Text, which is written for people and never read."""

    def locate(self, path: str) -> tuple[int | None, str]:
        """The line of a field, or of the nearest thing around it, and its name in the file."""
        inner = path = path[:200]
        while inner and inner not in self.places:
            inner = re.sub(r"(?:\[\d+\]|(?:^|\.)[^.\[]*|.)$", "", inner)
        line, label = self.places.get(inner, (self.line, ""))
        return line, label or re.sub(r"\[\d+\]", "", path).rpartition(".")[2]

    def remark(self, path: str, problem: Message, row: int | None = None) -> Finding:
        """A problem or a note about one field."""
        line, label = self.locate(path)
        line = row or line
        card = excerpt(str(self.fields.get("name") or self.fields.get("id") or "?"))
        what = words("cardset-mistake", card=card, field=excerpt(label), problem=problem)
        return at_row(what, line) if self.is_row and line else finding(what, line)


@dataclass(slots=True)
class Reading:
    """What a file holds, not yet checked."""

    name: str = ""
    drafts: list[SetDraft] = field(default_factory=list)
    problems: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)
    format: int = 1
    """A file that states none may be as old as the first."""


def at_row(what: Message, row: int) -> Finding:
    """A finding that names its row of a sheet."""
    return {**finding(words("cardset-at-row", row=row, what=what)), "line": row}


def checked_set(reading: Reading) -> CardSet:
    """Raises `BadInputError`, listing every card's first mistake. Adds to the reading's notes."""
    drafts = reading.drafts
    if len(drafts) > MAX_CARDS:
        raise BadInputError("cardset-too-many", limit=MAX_CARDS)
    for draft in drafts:
        draft.fields = tidy_card(draft.fields, lambda _: None)
    _drop_copied_ids(drafts, reading.notes)
    stocks = [_stock_for(draft, reading.format) for draft in drafts]
    ids = _card_ids(drafts, stocks)
    own = {_name_key(str(d.fields.get("name", ""))): id for d, id in zip(drafts, ids, strict=True)}
    known = {*built_in(), *ids}
    first_ids = {*first_edition(), *ids}

    def find_card(name: str) -> str | None:
        if name in (first_ids if reading.format == 1 else known):
            return name
        return own.get(_name_key(name)) or (name if name in known else _built_in_named(name))

    records: list[CardRecord] = []
    by_id: dict[str, CardRecord] = {}
    by_name: dict[str, CardRecord] = {}
    for draft, card_id, stock in zip(drafts, ids, stocks, strict=True):
        try:
            fields = {**tidy_card(draft.fields, find_card), "id": card_id}
            fields = _completed(fields, stock, draft, reading.notes)
            key = _name_key(str(fields.get("name", "")))
            rivals = [card for card in (by_id.get(card_id), by_name.get(key)) if card]
            by_id[card_id] = by_name[key] = checked_card(fields, rivals, known, stock)
            records.append(by_id[card_id])
        except CardError as error:
            reading.problems.append(draft.remark(error.field, error.problem))
    if not reading.problems:
        pool = {**built_in(), **by_id}
        for draft, record in zip(drafts, records, strict=True):
            try:
                check_tokens(record, pool)
            except CardError as error:
                reading.problems.append(draft.remark(error.field, error.problem))
    if problems := sorted(reading.problems, key=lambda problem: problem["line"] or 0):
        refusal = BadInputError("cardset-refused", count=len(problems))
        raise refusal.listing([dict(problem) for problem in problems])
    cardset = CardSet(excerpt(reading.name)[:MAX_NAME].strip(), tuple(records))
    reading.notes += _unread_texts(drafts, cardset)
    return cardset


def _stock_for(draft: SetDraft, file_format: int) -> Pool:
    """The built-in cards that a draft may be a change to, as its file's writer knew them.

    A whole card that is older than a built-in one of its name stays a card of its own.
    """
    is_whole = bool(draft.fields.get("kind"))
    if file_format == 1:
        return first_edition() if is_whole else _first_edition_and_later()
    is_own = is_whole and str(draft.fields.get("id", "")).lower() not in ("", *built_in())
    return first_edition_today() if is_own else built_in()


@cache
def first_edition_today() -> Pool:
    """The first edition's cards as they are now. No user's card has ever had their names."""
    return Pool(built_in()[card_id] for card_id in first_edition())


@cache
def _first_edition_and_later() -> Pool:
    return Pool([*built_in().values(), *first_edition().values()])


def _built_in_named(name: str) -> str | None:
    return names_in(first_edition()).exact(name) or names_in(built_in()).exact(name)


def is_id_for(card_id: str, name: str) -> bool:
    """Whether a card of this name would be given this id."""
    made = re.escape(fresh_id(name, ()))
    return bool(re.fullmatch(rf"{made}(-\d+)?", card_id)) or _built_in_named(name) == card_id


def _drop_copied_ids(drafts: Sequence[SetDraft], notes: list[Finding]) -> None:
    """A card that was copied and renamed is a new card, though its id was copied with it."""
    sharing: dict[str, list[SetDraft]] = {}
    for draft in drafts:
        if draft.fields.get("id") and draft.fields.get("kind"):
            sharing.setdefault(str(draft.fields["id"]), []).append(draft)
    for card_id, alike in sharing.items():
        names = [str(draft.fields.get("name", "")) for draft in alike]
        if len(alike) > 1:
            kept = next((name for name in names if not name or is_id_for(card_id, name)), names[0])
            for draft, name in zip(alike, names, strict=True):
                if name and _name_key(name) != _name_key(kept):
                    del draft.fields["id"]
                    notes.append(draft.remark("id", words("cardset-copied-id")))


def _unread_texts(drafts: Sequence[SetDraft], cardset: CardSet) -> Iterator[Finding]:
    """A note for each Text cell that says something else than its card now does."""
    pool = cardset.pool()
    for draft, record in zip(drafts, cardset.cards, strict=True):
        for row, text in draft.texts:
            printed = (" ".join(face(pool, record.id, each)["text"]) for each in LANGUAGES)
            if text.split() not in map(str.split, printed):
                yield draft.remark("text", words("cardset-text-differs"), row)
                break


def checked_card(
    fields: Json, others: Sequence[CardRecord], known: Container[str], stock: Pool
) -> CardRecord:
    """Checks one card among the others of its set and the built-in `stock`. Raises `CardError`."""
    record = read_card(fields)
    check_references(record, known)
    if record.standing:
        raise CardError(record.name, "standing", words("duel-fault-unused"))
    if not record.name and record.id not in stock:
        raise CardError(record.id, "name", words("duel-fault-missing"))
    if record.picture and not _SERVED_PICTURE.fullmatch(record.picture):
        raise CardError(record.name, "picture", words("cardset-fault-picture"))
    if any(other.id == record.id for other in others):
        raise CardError(record.name, "name", words("cardset-fault-twice"))
    if record.name and _is_taken(record, others, stock):
        raise CardError(record.name, "name", words("cardset-fault-name-taken"))
    return record


def fresh_id(name: str, taken: Container[str]) -> str:
    """An id for a user's card, made from its name and not yet taken."""
    slug = "-".join(word for word in words_of(name) if word != "/")[:60] or "card"
    card_id, number = f"{OWN_PREFIX}{slug}", 1
    while card_id in taken:
        number += 1
        card_id = f"{OWN_PREFIX}{slug}-{number}"
    return card_id


def _is_taken(record: CardRecord, others: Sequence[CardRecord], stock: Pool) -> bool:
    """A decklist could not tell two cards of one name apart."""
    if any(_name_key(other.name) == _name_key(record.name) for other in others):
        return True
    namesake = names_in(stock).exact(record.name)
    return namesake not in (None, record.id) and _is_english_name(record.name, namesake or "")


def _is_english_name(name: str, card_id: str) -> bool:
    return key_of(name) == key_of(built_in().name(card_id, "en"))


def _name_key(name: str) -> str:
    return key_of(name) or name


def _card_ids(drafts: Sequence[SetDraft], stocks: Sequence[Pool]) -> list[str]:
    given = [str(draft.fields.get("id") or "") for draft in drafts]
    ids: list[str] = []
    taken = set(given)
    for draft, card_id, stock in zip(drafts, given, stocks, strict=True):
        name = str(draft.fields.get("name", ""))
        card_id = card_id.lower() if card_id.lower() in stock else card_id
        # A spreadsheet's own row numbers must not hide that "Elf" is the built-in Elf.
        namesake = None if card_id in stock else _namesake(name, draft.fields.get("kind"), stock)
        if namesake and (not card_id or _is_english_name(name, namesake)):
            card_id = namesake
        ids.append(card_id or fresh_id(name, taken))
        taken.add(ids[-1])
    return ids


def _namesake(name: str, kind: object, stock: Pool) -> str | None:
    """The built-in card that a draft of this name changes."""
    card_id = names_in(stock).exact(name)
    if card_id is None or _is_english_name(name, card_id):
        return card_id
    return card_id if not kind or known_tag(str(kind)) == stock[card_id].kind else None


def _completed(fields: Json, stock: Pool, draft: SetDraft, notes: list[Finding]) -> Json:
    """A change to a built-in card keeps whatever it does not mention."""
    card_id, picture = fields["id"], fields.get("picture")
    if isinstance(picture, str) and picture and not _SERVED_PICTURE.fullmatch(picture):
        notes.append(draft.remark("picture", words("cardset-picture-left-out")))
        del fields["picture"]
    original = stock.get(card_id)
    if fields.get("hp") and "atk" not in fields and (original is None or "atk" in draft.given):
        notes.append(draft.remark("atk", words("cardset-no-atk")))
    if original is None:
        return fields
    if names_in(stock).exact(str(fields.get("name", ""))) == card_id:
        fields.pop("name", None)
    if draft.fields.get("id") != card_id or (draft.is_row and not draft.given):
        name = built_in().name_words(card_id)
        notes.append(draft.remark("name", words("cardset-changes-built-in", card=name)))
    if fields.get("kind", original.kind) != original.kind:
        return fields
    kept = {
        key: value for key, value in msgspec.to_builtins(original).items() if key not in draft.given
    }
    today = msgspec.to_builtins(built_in()[card_id])
    if any(today.get(key) != value for key, value in kept.items() if key not in fields):
        notes.append(draft.remark("name", words("cardset-first-edition")))
    return {**kept, **fields}


def written_fields(record: CardRecord) -> Json:
    """What a file must say of a card: also each field that it takes away from a built-in one."""
    fields: Json = msgspec.json.decode(msgspec.json.encode(record))
    if record.is_creature:
        fields.setdefault("atk", 0)
    original = built_in().get(record.id)
    if original is not None and original.kind == record.kind:
        for name in msgspec.to_builtins(original):
            fields.setdefault(name, getattr(record, name))
    return fields

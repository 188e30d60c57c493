"""What one line of a list says: which cards, and how many of each."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Final

from nightstand.games.duel.decks.reading.counts import (
    FILLER,
    Counted,
    count_guesses,
    mask_brackets,
    whole_number,
)
from nightstand.games.duel.decks.reading.names import Names
from nightstand.games.duel.decks.reading.vocabulary import (
    is_about,
    is_made_of,
    key_of,
    phrases,
    without_categories,
)


@dataclass(frozen=True, slots=True)
class ListedCard:
    """One card that a line names, with its count."""

    name: str
    """As typed, without count or remark."""
    count: str = ""
    """As typed; empty where there was none."""
    count_first: bool = False
    card: str | None = None
    corrected: bool = False
    remark: str = ""


_BULLET: Final = re.compile(r"^(?:\[[ xX]?\]|[^\w(\[{×]|_|o(?=\s+\d))+")
_LONG_GAP: Final = re.compile(r"\s{3,}")
_LONG_RULE: Final = re.compile(r"([.=_·…-])\1{3,}")
"""Dots or dashes that lead from a name to its count."""
_EMPHASIS: Final = re.compile(r"\*\*|__|[`\"“”«»]|\[\[|\]\]")
_COMMENT: Final = re.compile(r"//|\s#")
_SET_CODE: Final = r"(?<=[a-zà-ÿ]) (?=[A-Z][A-Z\d-]{1,6} [A-Z]{0,4}\d)"
"""With a collector's number, as in "Elf DRM 11". In capitals, it could be part of the name."""
_REMARK: Final = re.compile(
    rf"[(\[{{<,;:|=#*\t–—→]|//| [-/~]|- |  |\. | (?=[A-Z]*-?\d)|{_SET_CODE}|$"
)
_PRINTING: Final = re.compile(
    r"(?:_++|[A-Z][A-Z\d-]{1,6}) [A-Z]{0,4}\d+[a-z]?(?: (?:_++|[A-Z]{2}|\*\w\*|\^[^^]*+\^))*"
)
"""A set, a collector's number and marks, with brackets masked: "(drm) 12 [Creature] ^Owned^"."""
_TAG_BREAK: Final = re.compile(r"[()\[\]{}<>,;:|#^*\t–—]|//|(?:^| )- ")
_MAX_COUNT_GUESSES: Final = 6
_PREFIX: Final = re.compile(r"\[[^\]]*\]\s*|\([^)]*\)\s*|(?P<label>[^:–—-]+)[:–—-]\s*")
_PART_OF_NAME: Final = re.compile(r"\s*/|\s\s|,")
"""Starts a remark, or else the second half of a longer name that is misspelt."""


def clean(line: str) -> str:
    """The line without bullets, emphasis or unusual spaces."""
    # NFKC would split an acute accent that stands in for an apostrophe.
    text = unicodedata.normalize("NFKC", line.replace("´", "'").replace("™", ""))
    if len(text) > 2 * len(line) + 20:
        text = line  # A few characters unfold into whole phrases.
    text = _LONG_RULE.sub(r"\1\1\1", text)
    text = _LONG_GAP.sub(lambda gap: "\t" if "\t" in gap[0] else "  ", text)
    text = without_categories(text, "Cf")
    text = re.sub("[✕✖⨯]\ufe0f?", "×", text)
    return _BULLET.sub("", _EMPHASIS.sub("", text)).strip()


def read_line(text: str, names: Names) -> list[ListedCard]:
    """The cards that a cleaned line names. There is always at least one entry."""
    whole = read_entry(text, names)
    if names.exact(text):
        return [whole]
    label, _, rest = text.partition(":")
    if rest and is_made_of(re.sub(r"\d", "", label), "category", "main"):
        after_label = read_entry(clean(rest), names)
        if listed := _several(rest, names):
            return listed
        if after_label.card and (after_label.count or not whole.card):
            return [after_label]
    if whole.card and whole.count_first and _PRINTING.fullmatch(mask_brackets(whole.remark)):
        return [whole]
    return (_several(text, names) if whole.remark or not whole.card else []) or [whole]


def read_entry(text: str, names: Names) -> ListedCard:
    """Reads one card and its count from a piece of a line."""
    if card := names.exact(text):
        return ListedCard(text, card=card)
    guesses = list(islice(count_guesses(text), _MAX_COUNT_GUESSES))
    if not guesses or not guesses[0].first:
        # A number in a comment is no count.
        guesses = [guess for guess in guesses if not _in_comment(guess, text, names)]
    # A line that starts with a count has one: "3 Elf x2" is not two of "3 Elf".
    if guesses and guesses[0].first:
        guesses = [guess for guess in guesses if guess.first or names.exact(guess.text)]
    for corrected in (False, True):
        for guess in (*guesses, Counted(text)):
            entry = _find(guess, names, corrected)
            if entry and not (guesses and _swallows_count(entry, names)):
                return entry
    guess = guesses[0] if guesses else Counted(text)
    name = re.split(r"[(\[{\t]|//| [-–—#]", guess.text)[0].strip() or guess.text
    return _entry(guess, name, guess.text.removeprefix(name))


def read_name(text: str, count: str, names: Names) -> ListedCard:
    """Reads a name alone, from a cell or an attribute whose count stands elsewhere."""
    guess = Counted(text, count, first=True)
    found = _find(guess, names, corrected=False) or _find(guess, names, corrected=True)
    return found or _entry(guess, text, "")


def doubtful_remark(entry: ListedCard) -> bool:
    """Whether what was taken for a remark could be another card: "3 Elf, Laser Penguin"."""
    bare = _COMMENT.split(mask_brackets(entry.remark))[0].replace("_", "")
    is_named = re.match(r"[,;]\s*[^\W\d]", bare) and not is_made_of(bare, "category", "marks")
    return bool(is_named or re.search(r"\b\d ?[x×]? +[A-ZÀ-Ý]", bare))


def has_sideboard_tag(remark: str) -> bool:
    """As in "[Sideboard]", or Archidekt's "[Maybeboard{noDeck},Creature]"."""
    # Archidekt files the cards that make tokens under "Tokens", in the deck itself.
    tags = (tag for tag in _TAG_BREAK.split(remark, 20) if key_of(tag) != "tokens")
    return any(is_about(tag, "sideboard", "sideboard-flag") for tag in tags)


def _swallows_count(entry: ListedCard, names: Names) -> bool:
    """Whether a count was taken for a slip of the pen, which would turn three copies into one."""
    if entry.corrected and re.match(r"[xX]\s", entry.name):
        return True
    has_digit = bool(re.search(r"^\W*[x×]?\d|\d[x×]?\W*$", entry.name))
    return (
        entry.corrected and has_digit and not entry.count and not names.has_number(entry.card or "")
    )


def _in_comment(guess: Counted, text: str, names: Names) -> bool:
    start = _COMMENT.search(text)
    return bool(start and start.start() <= len(guess.text) and not names.exact(guess.text))


def _find(guess: Counted, names: Names, corrected: bool) -> ListedCard | None:
    for name, remark in _name_guesses(guess.text):
        card = names.near(name) or _without_marks(name, names) if corrected else names.exact(name)
        if card is None:
            continue
        if _PART_OF_NAME.match(remark):
            longer = re.split(r"[(\[]", guess.text)[0].strip()
            if (meant := names.near(longer)) and meant != card:
                return replace(_entry(guess, longer, ""), card=meant, corrected=True)
        return replace(_entry(guess, name, remark), card=card, corrected=corrected)
    return None


def _entry(guess: Counted, name: str, remark: str) -> ListedCard:
    remark = f"{remark} {guess.after}".strip()
    return ListedCard(name.strip(FILLER), guess.count, guess.first, remark=remark)


def _name_guesses(text: str) -> Iterator[tuple[str, str]]:
    """Each `(name, remark)` that the text may be, the longest name first."""
    texts = [text]
    prefix = _PREFIX.match(text)
    if prefix and (not prefix["label"] or is_made_of(prefix["label"], "category", "name-column")):
        texts.insert(0, text[prefix.end() :])
        yield text, ""
    for rest in texts:
        cuts = [found.start() for found in islice(_REMARK.finditer(rest), 6)]
        for cut in reversed(dict.fromkeys([*cuts, len(rest)])):
            if rest[:cut].strip():
                yield rest[:cut], rest[cut:]


def _without_marks(name: str, names: Names) -> str | None:
    """Drops a bare word that describes the card: "Elf foil", "Trick Fuse", "Elf DAN"."""
    parts = name.split()
    kept = [part for part in parts if not (part.isalpha() and is_about(part, "marks"))]
    if len(kept) > 1 and re.fullmatch("[A-Z]{3}", kept[-1]) and not name.isupper():
        kept.pop()
    return names.near(" ".join(kept)) if kept and kept != parts else None


def _several(text: str, names: Names) -> list[ListedCard]:
    """The entries of a line that lists several cards; none if it does not."""
    joiners = "".join(rf"| {re.escape(word)} " for word in phrases("and"))
    outside = mask_brackets(text)
    if comment := _COMMENT.search(outside):
        text, outside = text[: comment.start()], outside[: comment.start()]
    best: list[ListedCard] = []
    tried: list[list[int]] = [[0]]
    for separator in (
        "[,;|]",
        rf"[,;|\t+&]| [-–—/•·] {joiners}",
        r"[,;|]?\s(?=\d+ ?[x×]?\s+[^\W\d])",
        r"(?<=\d)[,;|]?\s(?=[^\W\d])",
    ):
        cuts = [0, *(i for found in re.finditer(separator, outside) for i in found.span())]
        if cuts in tried:
            continue
        tried.append(cuts)
        parts = [clean(text[a:b]) for a, b in zip(cuts[::2], [*cuts[1::2], None], strict=True)]
        if len(parts) > 1:
            entries = [read_entry(part, names) for part in _pair_counts(list(filter(None, parts)))]
            if _is_list(entries, outside) and _score(entries) > _score(best):
                best = entries
    return best


def _pair_counts(parts: list[str]) -> list[str]:
    """Joins each lone count to its name: "3, Elf, 2, Siren"."""
    lone = [whole_number(part) is not None for part in parts]
    pairs = len(parts) // 2
    if lone in ([True, False] * pairs, [False, True] * pairs):
        return [f"{a} {b}" for a, b in zip(parts[::2], parts[1::2], strict=True)]
    return parts


def _is_list(entries: list[ListedCard], text: str) -> bool:
    if any(not key_of(entry.name).strip("0123456789x") for entry in entries):
        return False
    counted = [entry for entry in entries if entry.count]
    cards = [e for e in entries if e.card and (e.count or not is_made_of(e.name, "category"))]
    if re.search(" [-–—/] ", text):
        # A dash mostly starts a remark, which may name a card: "1 Elf Queen - Upgrade, from Elf".
        return sum(bool(entry.card) for entry in counted) > 1
    if cards and len(counted) == len(entries) > 1:
        return True
    return len(cards) > 1 and "\t" not in text


def _score(entries: list[ListedCard]) -> tuple[int, int]:
    return sum(bool(entry.card) for entry in entries), sum(bool(entry.count) for entry in entries)

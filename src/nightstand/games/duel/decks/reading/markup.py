"""Decklists that programs write: Cockatrice's `.cod` and other XML, and JSON."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, Final
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import DefusedXmlException, sax

from nightstand.engine.refusal import BadInputError
from nightstand.files.text import check_characters
from nightstand.games.duel.decks.reading.entries import clean, read_entry, read_name
from nightstand.games.duel.decks.reading.lines import MAX_LINES, MAX_WORDS, Line
from nightstand.games.duel.decks.reading.names import Names
from nightstand.games.duel.decks.reading.vocabulary import Topic, is_about, is_made_of

_MAX_NAME: Final = 200
_MAX_DEPTH: Final = 20
_DECLARATION: Final = re.compile(r"<\?xml[^>]*\?>")


def is_xml(text: str) -> bool:
    """Whether the text looks like XML."""
    return bool(re.match(r"\s*<(?:\?xml|!DOCTYPE|[a-zA-Z][\w:]*[\s>])", text)) and (
        text.lstrip().startswith(("<?", "<!")) or "</" in text or "/>" in text
    )


def xml_lines(text: str, names: Names) -> list[Line]:
    """A line for each card element. Raises `BadInputError` for broken or unsafe XML."""
    handler = _Cards(names)
    try:
        # The text is decoded already, so the encoding that it declares no longer holds.
        sax.parseString(_DECLARATION.sub("", text, count=1).encode(), handler)
    except DefusedXmlException:
        raise BadInputError("list-xml-entities") from None
    except SAXParseException as error:
        raise BadInputError("list-xml-damaged", line=error.getLineNumber() or 1) from None
    return handler.lines


def json_lines(text: str, names: Names) -> list[Line] | None:
    """A line for each card of a JSON list. None if the text is not JSON."""
    if not text.lstrip().startswith(("{", "[")):
        return None
    try:
        document = json.loads(text, object_pairs_hook=_Fields)
        check_characters(document)
    except (ValueError, RecursionError):
        return None
    lines: list[Line] = []
    for line in _walk(document, names, sideboard=False, depth=0):
        _add(lines, line)
    return lines


class _Fields(list[tuple[str, Any]]):
    """A JSON object that keeps repeated keys, since repeated names add up."""


def _walk(value: Any, names: Names, sideboard: bool, depth: int) -> Iterator[Line]:
    if depth > _MAX_DEPTH:
        raise BadInputError("list-too-deep")
    if isinstance(value, str):
        yield _card_line(None, value, "", sideboard, names)
    elif not isinstance(value, _Fields):
        if isinstance(value, list) and {type(item) for item in value} == {int, str}:
            value = [" ".join(map(str, value))]
        for item in value if isinstance(value, list) else ():
            yield from _walk(item, names, sideboard, depth + 1)
    elif depth and (name := _field(dict(value), "name-column")) and _is_flat(value, name, names):
        yield _card_line(None, name, _field(dict(value), "count-column"), sideboard, names)
    else:
        for key, item in value:
            if isinstance(item, list):
                yield from _walk(item, names, sideboard or is_about(key, "sideboard"), depth + 1)
            elif isinstance(item, str) and is_made_of(key, "title"):
                yield Line(None, item, is_title=True)
            elif not is_about(key, "about", "total") and not isinstance(item, bool):
                yield _card_line(None, key, str(item), sideboard, names)


def _is_flat(fields: _Fields, name: str, names: Names) -> bool:
    """Whether this object is one card, and not a named deck that holds cards."""
    return bool(names.exact(name)) or not any(isinstance(item, list) for _, item in fields)


def _field(fields: Mapping[str, Any], topic: Topic) -> str:
    plain = (v for k, v in fields.items() if is_made_of(k, topic) and not isinstance(v, list))
    return str(next(plain, ""))


def _card_line(number: int | None, name: str, count: str, sideboard: bool, names: Names) -> Line:
    name, count = clean(name[:_MAX_NAME]), count[:_MAX_NAME].strip()
    entry = read_name(name, count, names) if count else read_entry(name, names)
    return Line(number, f"{count} {name}".strip(), [entry], sideboard=sideboard, in_table=True)


def _add(lines: list[Line], line: Line) -> None:
    if len(lines) == MAX_LINES:
        raise BadInputError("list-too-long", lines=MAX_LINES, words=MAX_WORDS)
    lines.append(line)


class _Cards(ContentHandler):
    """Collects card elements as the XML is parsed."""

    def __init__(self, names: Names) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._names = names
        self._open: list[tuple[int | None, dict[str, str], list[str]]] = []
        self._place: Locator | None = None
        self._elements = 0

    def setDocumentLocator(self, locator: Locator) -> None:
        self._place = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self._elements += 1
        if len(self._open) > _MAX_DEPTH or self._elements > MAX_WORDS:
            raise BadInputError("list-too-deep")
        fields = {key.lower(): value for key, value in attrs.items()[:50]}
        number = self._place.getLineNumber() if self._place else None
        self._open.append((number, {**fields, "<": name}, []))

    def characters(self, content: str) -> None:
        self._open[-1][2].append(content)

    def endElement(self, name: str) -> None:
        number, fields, parts = self._open[-1]
        text = "".join(parts).strip()
        card = fields.get("name", text)
        if name.lower() in ("card", "cards") and (card or fields.keys() - {"<"}):
            count = _field(fields, "count-column")
            _add(self.lines, _card_line(number, card, count, self._aside(), self._names))
        elif name.lower() == "deckname":
            _add(self.lines, Line(number, text, is_title=True))
        elif text and len(self._open) > 1:
            # <card><name>Elf</name><count>3</count></card>
            self._open[-2][1].setdefault(name.lower(), text)
        self._open.pop()

    def _aside(self) -> bool:
        """Whether the element that is open lies in a sideboard, or among Cockatrice's tokens."""
        zones = (fields.get(key, "") for _, fields, _ in self._open[1:-1] for key in ("<", "name"))
        marked = self._open[-1][1].get("sideboard", "").lower() == "true"
        return marked or any(is_about(zone, "sideboard") for zone in zones)

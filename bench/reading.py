"""How the time to read a file grows with its size, for ordinary files and awkward ones.

    python -m bench.reading

Each kind is read at a quarter of its largest size and at that size, so a growth near 4 is time in
proportion to size. The last column compares it with a plain list of 1,000 lines in the same run.
"""

import time
from collections.abc import Callable
from random import Random
from typing import Final

from nightstand.engine.refusal import BadInputError
from nightstand.files.text import file_text
from nightstand.games.duel.cards.pool import pool_for
from nightstand.games.duel.cardsets.reader import read_set
from nightstand.games.duel.decks.reading.reader import read_deck
from tests.support.decklists import workbook


def _word(number: int) -> str:
    return "".join(Random(number).choices("abcdefghilmnoprstu", k=9))


def _lines(count: int, line: Callable[[int], str]) -> str:
    return "\n".join(map(line, range(count)))


def _deck(data: bytes) -> object:
    return read_deck(file_text(data), pool_for(None))


def _set(data: bytes) -> object:
    return read_set(file_text(data), "")


_CARD: Final = '[[card]]\nname = "{}"\nkind = "monster"\natk = 1\nhp = 2'
KINDS: Final[dict[str, tuple[Callable[[bytes], object], int, Callable[[int], str | bytes]]]] = {
    "list": (_deck, 1000, lambda n: "3 Elf\n" * n),
    "list, unknown names": (_deck, 1000, lambda n: _lines(n, lambda i: f"3 {_word(i)}")),
    "list, lone numbers": (_deck, 1000, lambda n: "3 Elf\n" + "7\n" * (n - 1)),
    "list, long remarks": (
        _deck,
        990,
        lambda n: _lines(n, lambda i: f"3 Elf{f', {_word(i)}' * 9}"),
    ),
    "list, rows of numbers": (_deck, 400, lambda n: _lines(25, lambda i: f"Elf{f' {i}' * n}")),
    "list, punctuation": (_deck, 140, lambda n: f"3 Elf{'(;|,' * 240}\n" * n),
    "list, wide gaps": (_deck, 1900, lambda n: f"3 Elf{' ' * n}z\n" * 70),
    "CSV, padded rows": (_deck, 990, lambda n: f"Elf,3{',' * 990}\n" * n),
    "CSV, far column": (_deck, 140, lambda n: f"Elf,3{',' * 990}x\n" * n),
    "CSV, notes": (_deck, 990, lambda n: _lines(n, lambda i: f"Elf,3,{_word(i)},{_word(i + n)}")),
    "XLSX": (_deck, 990, lambda n: workbook(Deck=[[3, "Elf", *range(8)]] * n)),
    "set, CSV": (
        _set,
        300,
        lambda n: "Name,Kind,HP\n" + _lines(n, lambda i: f"{_word(i)},Monster,2"),
    ),
    "set, TOML": (_set, 300, lambda n: _lines(n, lambda i: _CARD.format(_word(i)))),
}


def _timed(read: Callable[[bytes], object], file: str | bytes) -> tuple[float, str]:
    """The least CPU time of three reads, and how they ended."""
    data = file.encode() if isinstance(file, str) else file
    times, verdict = [], "read"
    for _ in range(3):
        start = time.process_time()
        try:
            read(data)
        except BadInputError as error:
            verdict = error.code
        times.append(time.process_time() - start)
    return min(times), verdict


def main() -> None:
    """Prints a Markdown table."""
    print("| File | Verdict | CPU ms | Growth for 4× the size | × a plain list |")
    print("|---|---|---|---|---|")
    plain = 0.0
    for kind, (read, largest, make) in KINDS.items():
        small, _ = _timed(read, make(largest // 4))
        large, verdict = _timed(read, make(largest))
        plain = plain or large
        figures = f"{large * 1000:.0f} | {large / small:.1f} | {large / plain:.1f}"
        print(f"| {kind} | {verdict} | {figures} |", flush=True)


if __name__ == "__main__":
    main()

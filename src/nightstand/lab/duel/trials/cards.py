"""Measuring each card against a plain Monster in its place, and finding fair numbers for it."""

from collections.abc import Iterator, Sequence
from statistics import median_low
from typing import Final

from msgspec.structs import replace

from nightstand.games.duel.cards.pool import Pool, pool_for
from nightstand.games.duel.cards.vocabulary import MAX_STAT, CardRecord
from nightstand.lab.duel.arena import Deck
from nightstand.lab.duel.trials.pairs import Contrast, PairedGames
from nightstand.lab.schemas import CardFinding, Estimate, Findings, Numbers, SweepPoint, Verdict
from nightstand.lab.simulation import Progress
from nightstand.lab.statistics import standard_error
from nightstand.lab.workers import BatchMap

TOO_STRONG: Final = 0.15
TOO_WEAK: Final = -0.08
"""Nearer to 0, since a card can do no worse than lie in the hand."""
FAIR: Final = 0.05
SURE_Z: Final = 2.5
"""Dozens of cards are judged at once, so a 95% interval would flag some by luck alone."""

_FEWEST_PAIRS: Final = 16
_STAGES: Final = ((8, None), (3, 8), (1, 4))
"""What fraction of the deals a stage reaches, and with how many of each deck's cards."""
_SWEEPS_A_DECK: Final = 2
_MOST_POINTS: Final = 7


def plain_monster(decks: Sequence[Deck], pool: Pool) -> CardRecord:
    """A Monster with no ability, and the median ATK and HP of the decks' basic Monsters."""
    held = [pool[card] for deck in decks for card, copies in deck.items() for _ in range(copies)]
    monsters = [record for record in held if record.is_basic_monster]
    return CardRecord(
        id="lab-plain-monster",
        name="Plain",
        kind="monster",
        atk=median_low(record.atk for record in monsters),
        hp=median_low(record.hp for record in monsters),
    )


class CardTrials:
    """Gives every card a few paired deals, and the doubtful ones many."""

    def __init__(self, games: PairedGames, deals: int) -> None:
        """`deals` is the most that one card gets."""
        self._games, self._deals = games, deals
        self._decks = games.field.opponents
        self._pool = pool_for(games.field.custom_content)
        self.plain = plain_monster(self._decks, self._pool)
        self._sweeps: dict[tuple[int, str], list[CardRecord]] = {}

    @property
    def most_pairs(self) -> int:
        """About how many pairs `run` plays, if it finds much to follow up."""
        pairs = len(self._decks) * _SWEEPS_A_DECK * _MOST_POINTS * self._part(2)
        had = 0
        for fraction, each in _STAGES:
            pairs += sum(each or len(deck) for deck in self._decks) * (self._part(fraction) - had)
            had = self._part(fraction)
        return pairs

    def run(self, found: Findings, workers: BatchMap, progress: Progress) -> None:
        """Plays the trials. `found` holds the matchups' figures, which point to the suspects."""
        for fraction, each in _STAGES:
            contrasts = [
                self._contrast(deck, card["id"])
                for deck, finding in enumerate(found["decks"])
                for card in self._suspects(deck, finding["cards"], each)
            ]
            self._games.play(contrasts, self._part(fraction), workers, progress)
        for deck, finding in enumerate(found["decks"]):
            self._plan_sweeps(deck, [self._judged(deck, card) for card in finding["cards"]])
        points = [
            self._contrast(deck, card, record)
            for (deck, card), records in self._sweeps.items()
            for record in records
        ]
        self._games.play(points, self._part(2), workers, progress)

    def added_to(self, found: Findings) -> Findings:
        """The findings, with all that has been measured so far."""
        decks = found["decks"].copy()
        for deck, finding in enumerate(decks):
            cards = [self._judged(deck, card) for card in finding["cards"]]
            cards.sort(key=lambda card: -card["effect"]["value"] if card["effect"] else 2)
            decks[deck] = {**finding, "cards": cards}
        return {**found, "decks": decks, "plain": _numbers(self.plain)}

    def _part(self, fraction: int) -> int:
        return -(-self._deals // fraction)

    def _contrast(self, deck: int, card: str, instead: CardRecord | None = None) -> Contrast:
        return Contrast(deck, card, ((card, instead),) if instead else (), ((card, self.plain),))

    def _suspects(self, deck: int, cards: list[CardFinding], most: int | None) -> list[CardFinding]:
        """Those likeliest to be too strong or too weak, by their pairs and by the matchups."""
        if most is None:
            return cards
        usual = median_low([c["when_drawn"]["value"] for c in cards if c["when_drawn"]] or [0])

        def guess(card: CardFinding) -> float:
            paired = self._games.pairs[self._contrast(deck, card["id"])].difference()
            if paired is None:
                return 0
            weight = standard_error(paired) ** -2
            total = weight * paired["value"]
            if drawn := card["when_drawn"]:
                # That is measured against drawing any other card, so it counts for less.
                more = (2 * standard_error(drawn)) ** -2
                weight, total = weight + more, total + more * (drawn["value"] - usual)
            return total / weight

        ranked = sorted(cards, key=guess)
        likely = [card for card in ranked[: most // 2] if guess(card) <= TOO_WEAK / 2]
        likely += [card for card in ranked[-most // 2 :] if guess(card) >= TOO_STRONG / 3]
        # No card keeps a verdict without having had all its deals.
        flagged = [card for card in cards if self._judged(deck, card)["verdict"]]
        return [card for card in cards if card in likely or card in flagged]

    def _judged(self, deck: int, card: CardFinding) -> CardFinding:
        pairs = self._games.pairs[self._contrast(deck, card["id"])]
        effect = pairs.difference()
        verdict: Verdict | None = None
        if card["verdict"] == "unplayed":
            verdict = "unplayed"
        elif effect and pairs.deals >= _FEWEST_PAIRS and _is_sure(effect):
            value = effect["value"]
            verdict = "strong" if value >= TOO_STRONG else "weak" if value <= TOO_WEAK else None
        sweep: list[SweepPoint] = []
        for record in self._sweeps.get((deck, card["id"]), ()):
            measured = self._games.pairs[self._contrast(deck, card["id"], record)].difference()
            if measured:
                sweep.append({**_numbers(record), "effect": measured})
        telling = (1.0, 0.0) if verdict == "strong" else (0.0, 1.0)
        return {
            **card,
            "effect": effect,
            "pairs": pairs.deals,
            "verdict": verdict,
            "sweep": sweep,
            "fair": fair_numbers(sweep, verdict == "strong"),
            "example": pairs.earliest.get(telling) if verdict else None,
        }

    def _plan_sweeps(self, deck: int, cards: list[CardFinding]) -> None:
        swept = {card for _, card in self._sweeps}
        flagged = sorted(
            (-abs(card["effect"]["value"]), card["id"], card["verdict"] == "strong")
            for card in cards
            if card["effect"] and card["verdict"] in ("strong", "weak")
            if self._pool[card["id"]].is_creature and card["id"] not in swept
        )
        for _, card, strong in flagged[:_SWEEPS_A_DECK]:
            record = self._pool[card]
            steps = dict.fromkeys(_steps(record, self.plain, strong))
            steps.pop((record.atk, record.hp), None)
            self._sweeps[deck, card] = [replace(record, atk=atk, hp=hp) for atk, hp in steps]


def _is_sure(effect: Estimate) -> bool:
    return abs(effect["value"]) >= SURE_Z * standard_error(effect)


def _steps(card: CardRecord, plain: CardRecord, strong: bool) -> Iterator[tuple[int, int]]:
    """Ever larger changes: each number alone, then both to the plain Monster's and beyond."""
    bound = min if strong else max
    atk, hp = bound(card.atk, plain.atk), bound(card.hp, plain.hp)
    yield from ((atk, card.hp), (card.atk, hp))
    for part in (0.5, 0.8):
        yield round(card.atk + (atk - card.atk) * part), round(card.hp + (hp - card.hp) * part)
    yield atk, hp
    for scale in (0.6, 0) if strong else (1.4, 2):
        yield min(round(atk * scale), MAX_STAT), min(max(1, round(hp * scale)), MAX_STAT)


def fair_numbers(sweep: Sequence[SweepPoint], strong: bool) -> Numbers | None:
    """The point that came nearest to a plain Monster. None if all stayed clearly on one side."""
    sign = 1 if strong else -1
    if all(sign * point["effect"]["value"] > FAIR for point in sweep):
        return None
    best = min(sweep, key=lambda point: abs(point["effect"]["value"]))
    return {"atk": best["atk"], "hp": best["hp"]}


def _numbers(record: CardRecord) -> Numbers:
    return {"atk": record.atk, "hp": record.hp}

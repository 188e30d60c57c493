"""A card's face. Its rules text is generated from its effects, so the two cannot differ."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, get_args

from nightstand.games.duel.cards import vocabulary
from nightstand.games.duel.cards.pool import Pool, built_in
from nightstand.games.duel.cards.vocabulary import Ability, CardRecord, Effect, Holder, Trigger
from nightstand.games.duel.effects.registry import OPERATIONS
from nightstand.games.duel.schemas import CardFace
from nightstand.locales import has_message, say

_AFTER_DAMAGE: Final = {"attacker": "dealer", "defender": "hurt"}
"""Damage may come from an ability or a Trick, and then nobody attacks or defends."""
_EVOLUTIONS: Final = get_args(vocabulary.Evolution)


def faces(pool: Pool, language: str) -> list[CardFace]:
    """The face of every card in the pool."""
    return [face(pool, card_id, language) for card_id in pool]


def picture_of(record: CardRecord) -> str:
    """The relative address of a card's picture."""
    art = record.id if record.id in built_in() else f"kind-{record.kind}"
    return record.picture or f"art/duel/{art}.svg"


def face(pool: Pool, card_id: str, language: str) -> CardFace:
    """One card as printed, in this language."""
    record = pool[card_id]
    writer = _Writer(pool, language)
    return {
        "id": card_id,
        "name": pool.name(card_id, language),
        "kind": record.kind,
        "kind_name": writer.kind_name(record),
        "side": record.side,
        "tags": list(record.tags),
        "tag_names": [tag_name(tag, language) for tag in record.tags],
        "atk": record.atk if record.is_creature else None,
        "hp": record.hp if record.is_creature else None,
        "text": writer.paragraphs(record),
        "evolves_by": record.evolves_by,
        "bases": list(record.bases),
        "enables": record.enables,
        "lasting": record.lasting,
        "equippable": record.kind == "equip" or bool(record.as_equip),
        "token": record.token,
        "flavour": _flavour(record, language),
        "picture": picture_of(record),
        "custom": pool.is_custom(card_id),
    }


def _flavour(record: CardRecord, language: str) -> str:
    if record.flavour or record.name:
        return record.flavour
    try:
        return _say(f"duel-card-{record.id}.flavour", language)
    except KeyError:
        return ""


def tag_name(tag: str, language: str) -> str:
    """A tag's name in this language. It also names a kind, a side or an evolution."""
    message_id = f"duel-tag-{tag.casefold()}"
    return _say(message_id, language) if has_message(message_id) else tag


@lru_cache(maxsize=8192)
def _say(message_id: str, language: str, /, **params: str | int) -> str:
    return say(message_id, language, **params)


def _capitalized(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def _named(word: str, when: Trigger) -> str:
    """What a target or a condition's test is called under this trigger."""
    return _AFTER_DAMAGE.get(word, word) if when == "damaged" else word


def _unspoken_need(record: CardRecord, ability: Ability) -> str | None:
    """The need of a first effect, where it holds back other effects that could do without.

    A Trick, a Trap or an ability by choice does nothing at all unless its first effect can act.
    """
    is_cast = record.kind == "trick" and ability.when == "play"
    is_cast &= not record.standing
    if not (is_cast or record.kind == "trap" or ability.when in ("use", "opponent_trick")):
        return None
    first = next(effect for effect in ability.effects if not OPERATIONS[effect.op].is_cost)
    need = OPERATIONS[first.op].need(first, ability.when)
    others = [e for each in (record.abilities if is_cast else [ability]) for e in each.effects]
    others = [effect for effect in others if not OPERATIONS[effect.op].is_cost]
    others.remove(first)

    def shares_need(effect: Effect) -> bool:
        if need == "deck":
            from_deck = OPERATIONS[effect.op].need(effect, ability.when) == need
            return from_deck and (effect.player or "you") == (first.player or "you")
        return effect.target == "that"

    return None if all(map(shares_need, others)) else need


def _adds_to_earlier(ability: Ability, earlier: Sequence[Ability]) -> bool:
    """Whether its standing bonus could be misread as replacing an earlier one."""
    boost = ability.effects[0]
    return any(
        (boost.atk and other.atk) or (boost.hp and other.hp) or (boost.armor and other.armor)
        for each in earlier
        for other in each.effects
        if each.when == ability.when == "always" and other.target == boost.target
    )


class _Writer:
    """Puts a card's rules text together from messages, in one language."""

    def __init__(self, pool: Pool, language: str) -> None:
        self.pool = pool
        self.language = language

    def say(self, message_id: str, /, **params: str | int) -> str:
        return _say(message_id, self.language, **params)

    def kind_name(self, record: CardRecord) -> str:
        kind = tag_name(record.kind, self.language)
        if record.evolves_by:
            how = tag_name(record.evolves_by, self.language)
            return self.say("duel-text-result-kind", kind=kind, how=how)
        if record.token:
            return self.say("duel-text-token-kind", kind=kind)
        if record.standing:
            return self.say("duel-text-standing-kind")
        return self.say("duel-text-lasting-kind") if record.lasting else kind

    def paragraphs(self, record: CardRecord) -> list[str]:
        lines = []
        if record.evolves_by:
            first, last = (self.pool.name(record.bases[i], self.language) for i in (0, -1))
            lines.append(self.say("duel-text-evolves", how=record.evolves_by, a=first, b=last))
        if record.enables:
            lines.append(self.say("duel-text-enables", how=record.enables))
        if record.lasting:
            lines.append(self.say("duel-text-lasting"))
        if record.token:
            lines.append(self.say("duel-text-token"))
        if record.equips_enemy and record.kind == "equip":
            lines.append(self.say("duel-text-equips-enemy"))
        holder: Holder = "standing" if record.standing else record.kind
        lines += self.abilities(record, record.abilities, holder)
        if record.as_equip:
            text = " ".join(self.abilities(record, record.as_equip, "equip"))
            whose = "enemy" if record.equips_enemy else "own"
            lines.append(self.say("duel-text-as-equip", whose=whose, text=text))
        return lines

    def abilities(
        self, record: CardRecord, abilities: Sequence[Ability], kind: Holder
    ) -> list[str]:
        return [
            self.ability(
                ability,
                kind,
                _unspoken_need(record, ability),
                _adds_to_earlier(ability, abilities[:place]),
            )
            for place, ability in enumerate(abilities)
        ]

    def ability(self, ability: Ability, kind: Holder, need: str | None, adds: bool) -> str:
        holder = "creature" if kind in vocabulary.CREATURE_KINDS else kind
        condition = ability.condition
        named: str | None = condition.test if condition else None
        sentences: list[str] = []
        on = None
        for effect in ability.effects:
            if effect.on != on:
                named = None
            sentence = self.effect(effect, holder, ability.when, named, adds and not sentences)
            if effect.per:
                sentence = self.counted(sentence, effect, holder)
            if effect.on or on:
                sentence = self.say("duel-text-on", on=effect.on or "either", effect=sentence)
            sentences.append(sentence)
            named, on = effect.target, effect.on
        if condition is not None:
            test = self.say(
                f"duel-text-test-{_named(condition.test, ability.when)}",
                self=self.say("duel-text-target-self", holder=holder),
                tags=self.tags(condition.tags),
            )
            form = "several" if len(sentences) > 1 else "one"
            sentences[0] = self.say("duel-text-if", test=test, effect=sentences[0], form=form)
        text = " ".join(map(_capitalized, sentences))
        needs = self.say(f"duel-text-needs-{need}") + " " if need else ""
        if ability.when == "use":
            often = "game" if ability.once else "turn"
            return self.say("duel-text-when-use", once=often, text=needs + text)
        if ability.once:
            text += " " + self.say("duel-text-once")
        return needs + self.say(f"duel-text-when-{ability.when}", holder=holder, text=text)

    def counted(self, sentence: str, effect: Effect, holder: str) -> str:
        each = self.say(
            f"duel-text-per-{effect.per}",
            self=self.say("duel-text-target-self", holder=holder),
            tags=self.tags(effect.per_tags),
            tagged="yes" if effect.per_tags else "no",
        )
        if effect.up_to:
            each = self.say("duel-text-up-to", each=each, most=effect.up_to)
        return self.say("duel-text-per", effect=sentence.removesuffix("."), each=each)

    def effect(
        self, effect: Effect, holder: str, when: Trigger, just_named: str | None, adds: bool
    ) -> str:
        if when == "always":
            lasts = "also" if adds else "always"
        else:
            lasts = "stays" if effect.stays else "turn"
        operation = OPERATIONS[effect.op]
        again = effect.target == just_named and just_named in vocabulary.SINGLE_TARGETS
        if again and operation.target_is_subject:
            target = self.say("duel-text-target-again")
        else:
            target = self.target(effect, holder, when) if effect.target else ""
        sentence = self.say(
            f"duel-text-op-{effect.op}",
            target=target,
            amount=effect.amount,
            player=effect.player or "",
            lasts=lasts,
            change=self.change(effect),
            deed=self.say(f"duel-text-trait-{effect.trait}") if effect.trait else "",
            card=self.card(effect) if "cards" in operation.fields else "",
        )
        # A language that drops its pronouns leaves a gap.
        return sentence.replace("  ", " ").strip()

    def target(self, effect: Effect, holder: str, when: Trigger) -> str:
        target = self.say(
            f"duel-text-target-{_named(str(effect.target), when)}",
            holder=holder,
            tags=self.tags(effect.tags),
            tagged="yes" if effect.tags else "no",
        )
        if effect.max_hp:
            return self.say("duel-text-target-weak", target=target, hp=effect.max_hp)
        return target

    def card(self, effect: Effect) -> str:
        if effect.cards:
            names = [self.card_name(card_id) for card_id in effect.cards]
            return self.listed("duel-text-or", names)
        sort = [tag_name(effect.kind, self.language)] if effect.kind else []
        tags = self.tags(effect.tags)
        if OPERATIONS[effect.op].kinds == vocabulary.CREATURE_KINDS and not sort:
            return self.say("duel-text-target-any", tags=tags, tagged="yes" if tags else "no")
        # As a tag, "Upgrade" means a result, and not the Trick of that name.
        results = [tag for tag in effect.tags if tag.casefold() in _EVOLUTIONS]
        if results and not sort:
            if len(results) == len(effect.tags):
                return self.say("duel-text-card", form="results", tags=tags)
            names = [
                self.result(tag) if tag in results else tag_name(tag, self.language)
                for tag in effect.tags
            ]
            tags = self.listed("duel-text-or", names)
        form = ("both" if tags else "kind") if sort else ("tags" if tags else "any")
        return self.say("duel-text-card", form=form, kind="".join(sort), tags=tags)

    def result(self, evolution: str) -> str:
        return self.say("duel-text-result", how=tag_name(evolution, self.language))

    def card_name(self, card_id: str) -> str:
        record, name = self.pool[card_id], self.pool.name(card_id, self.language)
        if record.token:
            return self.say("duel-text-token-named", name=name, atk=record.atk, hp=record.hp)
        return self.say("duel-text-trick-named", name=name) if record.enables else name

    def change(self, effect: Effect) -> str:
        stats = {"atk": effect.atk, "hp": effect.hp, "armor": effect.armor}
        parts = [
            self.say(f"duel-text-stat-{stat}", by=f"{by:+}".replace("-", "−"))
            for stat, by in stats.items()
            if by
        ]
        return self.listed("duel-text-and", parts)

    def tags(self, tags: Sequence[str]) -> str:
        return self.listed("duel-text-or", [tag_name(tag, self.language) for tag in tags])

    def listed(self, joiner: str, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        first, last = ", ".join(items[:-1]), items[-1]
        return self.say(joiner, first=first, last=last, initial=last[:1].lower())

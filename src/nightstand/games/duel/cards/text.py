"""A card's face. Its rules text is generated from its effects, so the two cannot differ."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from nightstand.games.duel.cards import schema
from nightstand.games.duel.cards.pool import Pool, built_in
from nightstand.games.duel.cards.schema import Ability, CardRecord, Effect, Kind
from nightstand.games.duel.shapes import CardFace
from nightstand.locales import has_message, say

_SINGLE: Final = ("self", "that", "attacker", "defender")
_AS_SUBJECT: Final = ("boost", "grant", "sleep", "unequip")
"""The effects whose sentence has its target as the subject, where a pronoun can stand in."""


def faces(pool: Pool, language: str) -> list[CardFace]:
    return [face(pool, card_id, language) for card_id in pool]


def face(pool: Pool, card_id: str, language: str) -> CardFace:
    record = pool[card_id]
    writer = _Writer(pool, language)
    art = card_id if card_id in built_in() else f"kind-{record.kind}"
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
        "picture": record.picture or f"art/duel/{art}.svg",
        "custom": pool.is_custom(card_id),
    }


def tag_name(tag: str, language: str) -> str:
    """Also names a kind, a side or an evolution."""
    message_id = f"duel-tag-{tag.casefold()}"
    return _say(message_id, language) if has_message(message_id) else tag


@lru_cache(maxsize=8192)
def _say(message_id: str, language: str, /, **params: str | int) -> str:
    return say(message_id, language, **params)


def _capitalized(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


class _Writer:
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
        if record.equips_enemy and record.kind == "equip":
            lines.append(self.say("duel-text-equips-enemy"))
        lines += [self.ability(ability, record.kind) for ability in record.abilities]
        if record.as_equip:
            text = " ".join(self.ability(ability, "equip") for ability in record.as_equip)
            whose = "enemy" if record.equips_enemy else "own"
            lines.append(self.say("duel-text-as-equip", whose=whose, text=text))
        return lines

    def ability(self, ability: Ability, kind: Kind) -> str:
        holder = "creature" if kind in schema.CREATURE_KINDS else kind
        condition = ability.condition
        named: str | None = condition.test if condition else None
        sentences = []
        for effect in ability.effects:
            sentences.append(self.effect(effect, holder, ability.when == "always", named))
            named = effect.target
        if condition is not None:
            test = self.say(
                f"duel-text-test-{condition.test}",
                self=self.say("duel-text-target-self", holder=holder),
                tags=self.tags(condition.tags),
            )
            form = "several" if len(sentences) > 1 else "one"
            sentences[0] = self.say("duel-text-if", test=test, effect=sentences[0], form=form)
        text = " ".join(map(_capitalized, sentences))
        return self.say(f"duel-text-when-{ability.when}", holder=holder, text=text)

    def effect(self, effect: Effect, holder: str, standing: bool, just_named: str | None) -> str:
        lasts = "always" if standing else "stays" if effect.stays else "turn"
        if effect.target == just_named and just_named in _SINGLE and effect.op in _AS_SUBJECT:
            target = self.say("duel-text-target-again")
        else:
            target = self.target(effect, holder) if effect.target else ""
        sentence = self.say(
            f"duel-text-op-{effect.op}",
            target=target,
            amount=effect.amount,
            player=effect.player or "",
            lasts=lasts,
            change=self.change(effect),
            deed=self.say(f"duel-text-trait-{effect.trait}") if effect.trait else "",
            card=self.card(effect) if "cards" in schema.OP_FIELDS[effect.op] else "",
        )
        # A language that drops its pronouns leaves a gap.
        return sentence.replace("  ", " ").strip()

    def target(self, effect: Effect, holder: str) -> str:
        target = self.say(
            f"duel-text-target-{effect.target}",
            holder=holder,
            tags=self.tags(effect.tags),
            tagged="yes" if effect.tags else "no",
        )
        if effect.max_hp:
            return self.say("duel-text-target-weak", target=target, hp=effect.max_hp)
        return target

    def card(self, effect: Effect) -> str:
        if effect.cards:
            names = [self.pool.name(card_id, self.language) for card_id in effect.cards]
            return self.listed("duel-text-or", names)
        sort = [tag_name(effect.kind, self.language)] if effect.kind else []
        tags = self.tags(effect.tags)
        if effect.op == "revive" and not sort:
            return self.say("duel-text-target-any", tags=tags, tagged="yes" if tags else "no")
        form = ("both" if tags else "kind") if sort else ("tags" if tags else "any")
        return self.say("duel-text-card", form=form, kind="".join(sort), tags=tags)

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

"""What a seat may see."""

from collections import defaultdict

from nightstand.games.duel import schemas
from nightstand.games.duel.cards import codes
from nightstand.games.duel.cards.vocabulary import TRAITS
from nightstand.games.duel.output import refusals
from nightstand.games.duel.output.events import bonus, ref
from nightstand.games.duel.rules import clock, moves
from nightstand.games.duel.rules.state import OVER, Choice, Creature, Piece, State
from nightstand.games.duel.rules.stats import Ledger, attack_damage, derive, is_off_side
from nightstand.games.duel.rules.turn import pierces


def view(state: State, seat: int | None) -> schemas.DuelView:
    """The duel as this seat sees it. None is a watcher."""
    setting = state.setting
    ledger: Ledger = defaultdict(list)
    derive(state.clone(), ledger)
    listed = [] if seat is None else moves.actions(state, seat)
    open_moves = {(move & moves.TYPE_MASK, moves.place_of(move)) for move in listed}
    attacks = [_preview(state, m) for m in listed if m & moves.TYPE_MASK == moves.ATTACK]
    resolving = [] if state.casting is None else [state.casting.trick]
    resolving += [task.source for task in state.tasks if task.spends_source]
    return {
        "seat": seat,
        "turn": state.turn,
        "active": state.active,
        "waiting_on": None if state.phase == OVER else state.waiting_on(),
        "first": setting.first,
        "dreamweaver": setting.dreamweaver,
        "sides": [_side(state, owner, seat, ledger, open_moves) for owner in (0, 1)],
        "field": None if state.field is None else ref(state.field),
        "hand": [] if seat is None else _hand(state, seat, open_moves),
        "resolving": [ref(piece) for piece in resolving],
        "choice": None if state.choice is None else _choice(state, state.choice, seat),
        "attacks": attacks,
        "clock": clock.view(state),
        "direct_hit_open": any(attack["direct_hit"] for attack in attacks),
        "take_back_asked": state.control.asking,
        "tricks_per_turn": setting.tricks_per_turn or None,
    }


def _side(
    state: State, owner: int, seat: int | None, ledger: Ledger, open_moves: set[tuple[int, int]]
) -> schemas.SideView:
    side = state.sides[owner]
    creatures = [_creature(state, creature, ledger) for creature in side.creatures]
    if owner == seat:
        for place, (shown, creature) in enumerate(zip(creatures, side.creatures, strict=True)):
            if (moves.ATTACK, place) not in open_moves:
                shown["cannot_attack"] = refusals.cannot_attack(state, creature, None).as_json()
            if creature.card.scripts.use and (moves.USE_ABILITY, place) not in open_moves:
                shown["cannot_use"] = refusals.cannot_use(state, creature).as_json()
    return {
        "role": "dreamweaver" if owner == state.setting.dreamweaver else "nightmareweaver",
        "hits": side.hits,
        "deck": len(side.deck),
        "hand": len(side.hand),
        "creatures": sorted(creatures, key=lambda creature: creature["slot"]),
        "traps": [
            {"handle": trap.handle, "id": trap.card.id if owner == seat else None}
            for trap in side.traps
        ],
        "tricks": [
            {**ref(trick.piece), "turns_left": (trick.last_turn - state.turn) // 2 + 1}
            for trick in side.tricks
        ],
        "limbo": [ref(piece) for piece in side.limbo],
        "redraws": state.setting.redraws[owner],
        "standing": [ref(piece) for piece in side.standing],
        "seen": [] if seat is None else [card.id for card in side.seen],
        "used_up": [key.partition(" ")[0] for key in side.used],
    }


def _creature(state: State, creature: Creature, ledger: Ledger) -> schemas.CreatureView:
    standing = [bonus(boost, True) for boost in ledger[creature.handle]]
    return {
        **ref(creature.piece),
        "seat": creature.seat,
        "slot": creature.slot,
        "atk": creature.atk,
        "hp": creature.max_hp - creature.damage,
        "max_hp": creature.max_hp,
        "armor": creature.armor,
        "traits": [trait for trait in TRAITS if creature.traits & codes.OF_TRAIT[trait]],
        "bonuses": standing + [bonus(boost, False) for boost in creature.boosts],
        "equips": [ref(equip) for equip in creature.equips],
        "under": [piece.card.id for piece in creature.under],
        "off_side": is_off_side(state, creature),
        "resting": creature.rests_through >= state.turn,
        "asleep": creature.sleeps_through >= state.turn,
        "rests_through": creature.rests_through,
        "sleeps_through": creature.sleeps_through,
        "arrived_this_turn": creature.arrived == state.turn,
        "borrowed": creature.borrowed,
        "cannot_attack": None,
        "cannot_use": None,
    }


def _hand(state: State, seat: int, open_moves: set[tuple[int, int]]) -> list[schemas.HandCard]:
    side = state.sides[seat]
    playable = {place for kind, place in open_moves if kind <= moves.EVOLVE}

    def shown(place: int, piece: Piece) -> schemas.HandCard:
        refusal = None if place in playable else refusals.cannot_play(state, seat, piece.card)
        return {
            **ref(piece),
            "refusal": None if refusal is None else refusal.as_json(),
            "needs": refusals.needs(state, side, piece.card),
        }

    return [shown(place, piece) for place, piece in enumerate(side.hand)]


def _preview(state: State, move: int) -> schemas.AttackPreview:
    attacker = state.sides[state.active].creatures[moves.place_of(move)]
    target = state.creature(moves.target_of(move))
    damage = 1 if target is None else attack_damage(attacker, target)
    return {
        "attacker": attacker.handle,
        "target": None if target is None else target.handle,
        "damage": damage,
        "knocks_out": target is not None and damage >= target.max_hp - target.damage,
        "direct_hit": target is None or pierces(attacker, target),
        "rests": is_off_side(state, attacker),
    }


def _choice(state: State, choice: Choice, seat: int | None) -> schemas.ChoiceView:
    hidden = choice.secret and seat != choice.seat
    options = [] if hidden else [ref(piece) for piece in choice.options]
    if choice.op is None:
        return {
            "seat": choice.seat,
            "source": state.sides[choice.seat].creatures[-1].card.id,
            "zone": "equip",
            "prompt": "duel-choose-shed",
            "options": options,
        }
    assert choice.op.asks_in is not None
    return {
        "seat": choice.seat,
        "source": state.tasks[0].source.card.id,
        "zone": choice.op.asks_in,
        "prompt": f"duel-choose-{choice.op.name}",
        "options": options,
    }

"""What each move does: the race, the story and tucking-in."""

from typing import Final

from nightstand.engine.events import Event, Sink
from nightstand.games.bedtime.moves import Move, awaited, friends_lacking
from nightstand.games.bedtime.schemas import BedtimeEvent, Fate, Thing
from nightstand.games.bedtime.state import RACE, Night
from nightstand.games.bedtime.tiles import ACTED_OUT, kind_of, thing_of

TILES_FELT: Final = 3
PLOT_SEEDS: Final = 10_000


def apply(night: Night, seat: int, move: Move, now_ms: int, sink: Sink) -> None:
    match move.type:
        case "tell_for_us" | "tell_ourselves":
            night.narrated = move.type == "tell_for_us"
        case "set_greeting":
            night.greeting = move.value
        case "set_draw" if night.phase != "draw":
            night.draw = move.value
        case _:
            night.decision += 1
            night.moved_at = now_ms
            _decide(night, seat, move, sink)


def _decide(night: Night, seat: int, move: Move, sink: Sink) -> None:
    match move.type:
        case "pull":
            _show(night, night.felt.pop(move.value - night.first_handle), sink)
        case "dip":
            _show(night, _take_any(night), sink)
        case "let_go":
            night.let_go += 1
            reach_in(night)
            _report(sink, {"type": "let_go", "seat": seat})
        case "set_draw":
            night.draw = move.value
            reach_in(night)
        case "give":
            _give(night, move.value, sink)
        case "put_back":
            _lay_down(night, sink)
            _pass_the_bag(night)
        case "perform":
            _perform(night, sink)
        case "tell" | "turn_page":
            _turn_page(night, sink)
        case "one_more":
            _add_picture(night, sink)
        case "tuck":
            _tuck_in(night, seat, sink)
        case "skip":
            _skip(night, sink)
        case "story_now":
            _begin_story(night, night.turn, sink)
        case "lights_out":
            _lay_down(night, sink)
            for sleeper in night.seats:
                if sleeper not in night.tucked_in:
                    _tuck_in(night, sleeper, sink)


def _report(sink: Sink, event: BedtimeEvent) -> None:
    if sink is not None:
        sink.append(Event(event))


def _take_any(night: Night) -> str:
    return night.bag.pop(night.chance.below(len(night.bag)))


def _let_go(night: Night) -> None:
    night.bag += night.felt
    night.felt = []


def reach_in(night: Night) -> None:
    _let_go(night)
    night.phase = "draw"
    night.first_handle += TILES_FELT
    if night.draw != "lucky_dip":
        night.felt = [_take_any(night) for _ in range(min(TILES_FELT, len(night.bag)))]


def hand_over(night: Night, seat: int, thing: Thing) -> None:
    """The bag has one set for each seat, so it always holds whatever someone lacks."""
    night.bag.remove(thing)
    night.things[seat].append(thing)


def _show(night: Night, tile: str, sink: Sink) -> None:
    _let_go(night)
    night.let_go = 0
    night.shown = tile
    fate = _fate(night, tile)
    _report(sink, {"type": "drew", "seat": night.turn, "tile": night.face_of(tile), "fate": fate})
    if fate == "kept":
        _receive(night, night.turn, sink)
    elif fate == "spare":
        night.phase = "give"
    elif fate == "perform":
        night.phase = "perform"
    else:
        _lay_down(night, None)
        _pass_the_bag(night)


def _fate(night: Night, tile: str) -> Fate:
    if thing_of(tile) is None:
        return "perform" if tile in ACTED_OUT else "row"
    if tile not in night.things[night.turn]:
        return "kept"
    return "spare" if friends_lacking(night) else "unwanted"


def _give(night: Night, to: int, sink: Sink) -> None:
    assert night.shown is not None
    tile = night.face_of(night.shown)
    _report(sink, {"type": "gave", "seat": night.turn, "to": to, "tile": tile})
    _receive(night, to, sink)


def _receive(night: Night, seat: int, sink: Sink) -> None:
    night.things[seat] += [thing for thing in night.lacks(seat) if thing == night.shown]
    night.shown = None
    if night.lacks(seat):
        _pass_the_bag(night)
    else:
        night.winner = seat
        _report(sink, {"type": "won", "seat": seat})
        _begin_story(night, seat, sink)


def _perform(night: Night, sink: Sink) -> None:
    draws_again = night.shown == "smack"
    _lay_down(night, sink)
    if draws_again:
        reach_in(night)
    else:
        _pass_the_bag(night)


def _lay_down(night: Night, sink: Sink) -> None:
    """Empties the hand: a thing goes back in the bag, and any other tile joins the row."""
    _let_go(night)
    tile, night.shown = night.shown, None
    if tile is None:
        return
    if thing_of(tile):
        night.bag.append(tile)
        _report(sink, {"type": "put_back", "seat": night.turn, "tile": night.face_of(tile)})
    else:
        night.row.append(tile)
        _report(sink, {"type": "performed", "seat": night.turn, "tile": night.face_of(tile)})


def _pass_the_bag(night: Night) -> None:
    night.turn = (night.turn + 1) % len(night.seats)
    night.turns += 1
    night.let_go = 0
    reach_in(night)


def _begin_story(night: Night, teller: int, sink: Sink) -> None:
    _lay_down(night, sink)
    night.phase = "story"
    night.turn = night.first_teller = teller
    night.plot = night.chance.below(PLOT_SEEDS)
    _report(sink, {"type": "story_began"})


def _turn_page(night: Night, sink: Sink) -> None:
    _report(sink, {"type": "told", "seat": night.turn})
    if night.page == len(night.row):
        night.phase = "tuck"
        _report(sink, {"type": "story_ended"})
    else:
        night.page += 1
        night.turn = night.teller(night.page)


def _add_picture(night: Night, sink: Sink) -> None:
    tile = night.chance.pick([tile for tile in night.bag if kind_of(tile) == "picture"])
    night.bag.remove(tile)
    night.row.append(tile)
    night.added += 1
    _report(sink, {"type": "added", "seat": night.turn, "tile": night.face_of(tile)})
    _turn_page(night, sink)


def _tuck_in(night: Night, seat: int, sink: Sink) -> None:
    for thing in night.lacks(seat):
        hand_over(night, seat, thing)
    night.tucked_in.append(seat)
    _report(sink, {"type": "tucked", "seat": seat})
    if len(night.tucked_in) == len(night.seats):
        night.phase = "asleep"
        _report(sink, {"type": "lights_out"})


def _skip(night: Night, sink: Sink) -> None:
    for seat in [seat for seat in awaited(night) if seat in night.away]:
        _report(sink, {"type": "skipped", "seat": seat})
        if night.phase in RACE:
            _lay_down(night, sink)
            _pass_the_bag(night)
        elif night.phase == "story":
            _turn_page(night, sink)
        else:
            _tuck_in(night, seat, sink)

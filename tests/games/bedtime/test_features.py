from nightstand.engine.turns import random_bot
from nightstand.games.bedtime.features import ACTION_COUNT, OBSERVATION_SIZE, action_index, observe


def test_listed_actions_take_distinct_places_and_views_are_one_size(evening):
    used = set()
    for seed in range(24):
        seats = 2 + seed % 3
        draw = ("feel", "lucky_dip")[seed % 2]
        night = evening(seats, seed=str(seed), draw=draw)
        if seed > 17:
            night.host("story_now")
        while night.outcome is None:
            for seat in range(seats):
                view = night.view(seat)
                places = [action_index(view, seat, action) for action in night.actions(seat)]
                assert len(set(places)) == len(places)
                used.update(places)
                numbers = observe(view, seat)
                assert len(numbers) == OBSERVATION_SIZE
                assert 0 <= min(numbers) <= max(numbers) <= 1
            night.step([random_bot] * seats)
    assert used == set(range(ACTION_COUNT))


def test_the_vector_tells_which_outline_lies_where(evening):
    night = evening()
    night.meet("toy", "top")
    before = observe(night.view(0), 0)
    night.meet("top", "toy")
    assert observe(night.view(0), 0) != before

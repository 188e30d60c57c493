"""Who goes next."""

from nightstand.jobs import Owner
from nightstand.jobs.queue import HALF_LIFE_SECONDS, FairQueue


def served(waiting, seconds, count):
    """The owners of the first jobs, where each owner's take so many seconds."""
    queue, order = FairQueue(), []
    for owner in waiting:
        queue.add(owner, owner)
    for _ in range(count):
        order.append(owner := queue.take(0))
        queue.charge(owner, seconds.get(owner, 1), 0)
    return order


def test_an_address_with_many_tables_gets_no_more_than_one_with_a_single_table():
    crowd, single = [Owner("crowd", str(table)) for table in range(50)], Owner("single", "x")
    assert served(crowd + [single] * 5, {}, 10).count(single) == 5


def test_a_table_with_long_jobs_gets_no_more_time_than_its_neighbour():
    slow, quick = Owner("home", "slow"), Owner("home", "quick")
    assert served([slow] * 9 + [quick] * 9, {slow: 4.5}, 7) == [slow, *[quick] * 5, slow]


def test_past_use_fades():
    queue, earlier, lately = FairQueue(), Owner("earlier"), Owner("lately")
    now = 10 * HALF_LIFE_SECONDS
    queue.charge(earlier, 100, 0)
    queue.charge(lately, 1, now)
    queue.add(lately, "lately")
    queue.add(earlier, "earlier")
    assert [queue.take(now) for _ in range(3)] == ["earlier", "lately", None]

import gc
import weakref

import pytest

from nightstand.server.transport.gc_tuning import STEPS_BETWEEN_COUNTS, Collector


class Cycle:
    def __init__(self):
        self.me = self


@pytest.fixture
def collector():
    yield Collector()
    gc.unfreeze()
    gc.enable()


def test_a_young_cycle_goes_at_the_next_step(collector):
    young = weakref.ref(Cycle())
    assert young()
    collector.step()
    assert not young()


def test_old_cycles_go_once_memory_has_grown_by_half(collector, monkeypatch):
    kept = Cycle()
    old = weakref.ref(kept)
    collector.step()
    del kept
    for _ in range(STEPS_BETWEEN_COUNTS):
        collector.step()
    assert old()

    monkeypatch.setattr("sys.getallocatedblocks", lambda: 10**10)
    for _ in range(STEPS_BETWEEN_COUNTS):
        collector.step()
    assert not old()

"""A crowded table with a clock: time runs out, and the queue moves up."""

import re

from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button, check_everywhere, screenshot
from tests.support.server import answer


def row(page, name):
    return page.get_by_role("listitem").filter(has=button(page, "person-options", name=name))


def test_the_host_swaps_seats_and_whoever_runs_out_of_time_joins_the_queue(devices, server):
    table = server.table("duel", first=0, clock=1)
    answer(table.command(table.host, "sit", name="Ana"))
    for name in ("Ben", "Cy", "Di"):
        table.join(name)
    page = devices.seated(table.code, table.host)

    page.get_by_role("switch", name=say("seating-winner-stays")).tap()
    expect(row(page, "Cy")).to_contain_text(say("tag-queue", place=1))
    button(page, "person-options", name="Di").tap()
    check_everywhere(page)
    screenshot(page, "seating-swap")
    button(page, "seating-swap", name="Ben").tap()
    expect(row(page, "Ben")).to_contain_text(say("tag-queue", place=2))
    screenshot(page, "seating-queue")

    table.start()
    expect(page.get_by_role("timer", name=re.compile("^Di"))).to_have_text("0:01")
    screenshot(page, "duel-clock")
    expect(page.get_by_text(say("duel-end-by-time", name="Ana", turns=1)).first).to_be_visible()
    expect(page.get_by_role("timer", name=re.compile("^Ana"))).to_have_text("0:00")
    check_everywhere(page)
    for token in table.tokens:  # Those who are away keep their place, but are not seated.
        table.snapshot(token)
    button(page, "duel-end-again").tap()
    expect(row(page, "Ana")).to_contain_text(say("tag-queue", place=2))

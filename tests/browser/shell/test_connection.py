"""Sleeping phones, bad Wi-Fi and servers that die. Time limits are held on the page's own clock."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from nightstand.locales import say
from tests.browser.shell.steps import (
    cards_told,
    expect_announced,
    expect_told,
    hand,
    held,
    story_for_two,
    tell,
)
from tests.support.browser import button, lend_clock, stop_clock
from tests.support.server import wait_for

# `window.trueNow` keeps the real time for the test.
TEN_MINUTES_FAST = """
window.trueNow = Date.now.bind(Date);
Date = class extends Date {
  constructor(...given) { super(...(given.length ? given : [Date.now()])); }
  static now() { return trueNow() + 600_000; }
};"""
WAIT_FOR_A_TRUE_TICK = """(deadline) => new Promise((resolve) => {
  const timer = document.querySelector("[role=timer]");
  new MutationObserver(() => {
    const [minutes, seconds] = timer.textContent.split(":").map(Number);
    const error = deadline - trueNow() - (minutes * 60 + seconds) * 1000;
    if (Math.abs(error) <= 250) resolve(true);
  }).observe(timer, { subtree: true, childList: true, characterData: true });
  setTimeout(() => resolve(false), 60_000);
})"""


def under_way(server):
    table = story_for_two(server)
    for _ in range(2):
        tell(table, table.tokens[1])
    return table


def on_a_stopped_clock(devices, table):
    phone = devices.seated(table.code, table.tokens[0], setup=lend_clock)
    expect_told(phone, 2)
    stop_clock(phone)
    return phone


def test_a_phone_that_wakes_or_reloads_is_back_in_its_seat(server, wifi_to, devices_at):
    table = under_way(server)
    wifi = wifi_to(server.port)
    phone = on_a_stopped_clock(devices_at(wifi.port), table)
    cards = held(phone)
    wifi.stall()
    tell(table, table.tokens[1])

    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    with phone.expect_websocket():
        phone.clock.run_for(2000)
    phone.clock.resume()
    expect_told(phone, 3)
    assert held(phone) == cards
    wifi.drop()
    wifi.restore()
    phone.reload()
    assert held(phone) == cards


def test_a_dead_connection_that_looks_open_is_noticed_said_and_mended(server, wifi_to, devices_at):
    table = under_way(server)
    wifi = wifi_to(server.port)
    phone = on_a_stopped_clock(devices_at(wifi.port), table)
    wifi.stall()
    wifi.on = False
    tell(table, table.tokens[1])
    for _ in range(20):
        phone.clock.run_for(500)
    expect(phone.locator(".banner")).to_have_text(say("table-offline"))

    wifi.restore()
    phone.clock.resume()
    expect_told(phone, 3)
    expect(phone.locator(".banner")).to_be_hidden()
    expect_announced(phone, say("table-online"))


def test_a_double_tap_or_a_resend_plays_once(server, wifi_to, devices_at):
    table = under_way(server)
    wifi = wifi_to(server.port)
    sent = []

    def note_moves(page):
        page.on("websocket", lambda socket: socket.on("framesent", sent.append))

    phone = devices_at(wifi.port).seated(table.code, table.tokens[0], setup=note_moves)
    expect_told(phone, 2)
    wifi.stall(answers_only=True)
    hand(phone).first.dblclick()
    wait_for(lambda: cards_told(table) == 3)
    wifi.drop()
    wifi.restore()
    expect_told(phone, 3)

    hand(phone).last.tap()
    expect_told(phone, 4)
    first, *resent, last = [frame for frame in sent if '"action"' in frame]
    assert first in resent
    assert set(resent) <= {first, last}
    assert cards_told(table) == 4


def test_a_phone_with_a_wrong_clock_counts_down_truly(devices, server):
    table = under_way(server)
    phone = devices.seated(
        table.code, table.tokens[0], setup=lambda page: page.add_init_script(TEN_MINUTES_FAST)
    )
    expect_told(phone, 2)
    assert phone.evaluate(WAIT_FOR_A_TRUE_TICK, table.snapshot()["deadline"])


def test_a_move_waits_out_a_locked_database_and_a_dead_server(start_server, devices_at):
    server = start_server(patience_seconds=0.5)
    table = under_way(server)
    phone = devices_at(server.port).seated(table.code, table.tokens[0])
    with closing(sqlite3.connect(server.db, isolation_level=None, timeout=60)) as other_program:
        expect_told(phone, 2)
        other_program.execute("BEGIN IMMEDIATE")
        hand(phone).first.tap()
        cause = say("refusal-storage-away")
        expect(phone.locator(".banner")).to_have_text(say("table-delayed", cause=cause))
        expect_told(phone, 2)
    expect_told(phone, 3)
    expect(phone.locator(".banner")).to_be_hidden()

    server.kill()
    expect(phone.locator(".banner")).to_have_text(say("table-offline"))
    hand(phone).last.tap()
    server.start()
    expect_told(phone, 4)
    assert cards_told(table) == 4


def test_when_one_process_is_killed_its_players_go_on_through_another(
    start_server, postgres_url, wifi_to, devices_at
):
    first, second = start_server(db=postgres_url), start_server(db=postgres_url)
    table = under_way(second)
    balancer = wifi_to(first.port, second.port)
    phone = devices_at(balancer.port).seated(table.code, table.tokens[0])
    cards = held(phone)
    tell(table, table.tokens[1])
    expect_told(phone, 3)

    first.kill()
    tell(table, table.tokens[1])
    expect_told(phone, 4)
    assert held(phone) == cards
    hand(phone).first.tap()
    expect_told(phone, 5)


def test_a_second_tap_on_a_slow_network_does_not_seat_a_guest_twice(devices, server):
    table = server.table("story")
    sockets = []

    def answer_only_the_first(socket):
        sockets.append(socket)
        if len(sockets) == 1:
            socket.connect_to_server()

    def slow_down(page):
        page.route_web_socket(re.compile("/live"), answer_only_the_first)

    phone = devices.phone(f"t/{table.code}", setup=slow_down)
    phone.get_by_label(say("join-name")).fill("Ana")
    button(phone, "join-sit").tap()
    expect(phone.locator(".banner")).to_be_visible()
    expect(button(phone, "join-sit")).to_have_attribute("aria-busy", "true")
    button(phone, "join-sit").tap()
    assert [one["name"] for one in table.snapshot()["people"] if one["name"]] == ["Ana"]

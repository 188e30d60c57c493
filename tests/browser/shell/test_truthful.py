"""The home page's tables, names, tabs and absent hosts: the screen says what is so."""

import re

from playwright.sync_api import expect

from nightstand.locales import say
from tests.browser.shell.steps import expect_announced, expect_names, story_for_two, tell
from tests.support.browser import button, check_everywhere
from tests.support.server import answer


def sit_as(page, name):
    page.get_by_label(say("join-name")).fill(name)
    button(page, "join-sit").tap()


def test_home_outlasts_an_absent_server_and_its_rows_can_be_hidden(server, devices):
    table = story_for_two(server)
    for _ in range(2):
        tell(table, table.tokens[1])
    phone = devices.seated(table.code, table.tokens[0])
    expect(phone.get_by_role("timer")).to_be_visible()
    phone.route("**/api/tables/*", lambda route: route.abort())
    phone.goto("#/")
    tables = phone.get_by_role("region", name=say("home-unfinished"))
    expect(tables).to_contain_text(say("home-unfinished-away"))
    expect(tables.get_by_role("link", name=say("game-story"))).to_be_visible()

    phone.unroute("**/api/tables/*")
    expect(tables).to_contain_text(re.compile(r"(Today|\d{4}).* · 2 moves played"))
    expect(tables).not_to_contain_text(say("home-unfinished-away"))
    check_everywhere(phone)

    button(phone, "home-unfinished-dismiss", code=table.code).tap()
    expect(tables.get_by_role("link")).to_have_count(0)
    button(phone, "home-unfinished-undo", code=table.code).tap()
    expect(tables.get_by_role("link")).to_have_count(1)
    button(phone, "home-unfinished-dismiss", code=table.code).tap()
    expect(tables.get_by_role("link")).to_have_count(0)
    phone.goto(f"#/t/{table.code}")
    expect(phone.locator("button.story-place")).to_have_count(3)


def test_a_taken_name_is_remarked_on_and_two_tabs_share_one_seat(server, devices):
    table = server.table("story", names=["Ana", "Ana"])
    first = devices.phone(f"t/{table.code}")
    second = first.context.new_page()
    second.goto(first.url)
    expect(second.get_by_label(say("join-name"))).to_be_visible()

    sit_as(first, " ana")
    expect(first.get_by_text(say("join-name-taken", name="Ana")).first).to_be_visible()
    sit_as(first, "Ben")
    for tab in (first, second):
        expect_names(tab, "Ana", "Ana (2)", "Ben")
        expect(tab.get_by_role("listitem").filter(has_text="Ben")).to_contain_text(say("tag-you"))


def test_guests_are_told_who_will_host(start_server, devices_at):
    server = start_server(away_seconds=2, heartbeat_seconds=0.3)
    table = server.table("story", seconds=600)
    answer(table.command(table.host, "sit", name="Ana"))
    ben = devices_at(server.port).seated(table.code, table.join("Ben"))
    with table.live(table.host) as anas_phone:
        anas_phone.next("snapshot")
    notice = say("table-host-away-you", minutes=2)
    expect(ben.locator("#lobby-status")).to_have_text(notice)
    table.start()
    expect(ben.locator(".host-away")).to_have_text(notice)
    expect(ben.locator("button.story-place")).to_have_count(3)


# Holds the first snapshot back, and delivers it in the very task in which the 3 s timer fires.
SNAPSHOT_AS_THE_GRACE_ENDS = """
let held = [];
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
Object.defineProperty(WebSocket.prototype, "onmessage", {
  set(hear) {
    set.call(this, hear && ((frame) => (held ? held.push(() => hear(frame)) : hear(frame))));
  },
});
const later = setTimeout;
window.setTimeout = (run, ms, ...rest) => {
  if (ms !== 3000 || !held) return later(run, ms, ...rest);
  const fire = () => {
    if (!held) return;
    if (!held.length) return later(fire, 50);
    const frames = held;
    held = null;
    for (const deliver of frames) deliver();
    queueMicrotask(() => queueMicrotask(() => queueMicrotask(run)));
  };
  return later(fire, 500);
};"""


def test_a_first_snapshot_just_as_the_grace_ends_leaves_no_banner(server, devices):
    table = server.table("story", names=["Ana"])
    phone = devices.seated(
        table.code,
        table.tokens[0],
        setup=lambda page: page.add_init_script(SNAPSHOT_AS_THE_GRACE_ENDS),
    )
    expect_names(phone, "Ana")
    expect_announced(phone, say("table-online"))
    expect(phone.locator(".banner")).to_be_hidden()

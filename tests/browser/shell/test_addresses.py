"""A computer on several networks."""

from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import TV, check_everywhere, make_table, screenshot

OTHER = "http://10.0.0.23:8765/"


def on_two_networks(page):
    def add_address(route):
        url = route.request.url.replace("cards.test", "127.0.0.1")
        route.fulfill(json=route.fetch(url=url).json() | {"other_addresses": [OTHER]})

    page.route("**/_page/about", add_address)


def test_the_lobby_offers_the_other_addresses_and_keeps_the_choice(devices):
    page = devices.open("", TV, setup=on_two_networks)
    code = make_table(page, "story")
    page.get_by_label(say("invite-other-address")).select_option(label="10.0.0.23")
    expect(page.get_by_text(f"{OTHER}#/t/{code}")).to_be_visible()
    page.reload()
    expect(page.get_by_text(f"{OTHER}#/t/{code}")).to_be_visible()
    screenshot(page, "other-addresses")
    check_everywhere(page)

"""A child at the bedtime bag's page: it reads nothing, and finds its way by shape and place."""

from contextlib import contextmanager
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import button, wait_for_pictures
from tests.support.fingers import Fingers, centre

_READY = ":not([aria-disabled])"
_SCREENS = {
    "dip": f".bed-dip{_READY}",
    "feel": f".bed-lump{_READY}",
    "give": f"button.bed-put-back{_READY}",
    "perform": f".bed-done{_READY}",
    "story": f".bed-next{_READY}",
    "tuck": f".bed-tuck{_READY}",
    "asleep": ".bed[data-phase=asleep]",
}
_LINEAR = [
    v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4
    for v in (level / 255 for level in range(256))
]
_KNOWN_SHAPE = """() => {
  const lacking = [...document.querySelectorAll(".bed-wish-list img[src*=outline-]")];
  const felt = [...document.querySelectorAll(".bed-lump")].map((lump) =>
    lump.querySelector("path").getAttribute("d"));
  return Promise.all(lacking.map(async ({ src }) => (await fetch(src)).text())).then((files) =>
    Math.max(0, felt.findIndex((path) => files.some((file) => file.includes(path)))));
}"""
_PICTURES = """[...document.querySelectorAll(".bed :is(img, li)")]
  .map((part) => part.src ?? `${part.className}${part.ariaCurrent}`).join()"""
_HURRY = """() => {
  const later = setTimeout;
  window.setTimeout = (then, ms) => later(then, ms >= 600 && ms <= 2100 ? ms / 20 : ms);
}"""
LISTEN = """
window.heard = { sounds: 0, buzzes: 0, speech: [] };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) {
  heard.sounds++;
  start.apply(this, when);
};
navigator.vibrate = () => heard.buzzes++;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
speechSynthesis.speak = ({ text }) => text && heard.speech.push(text);
"""
"""Notes sounds, buzzes and speech, and lends the voice that a headless browser lacks."""


def next_screen(page):
    """Waits until the page wants a tap, or has gone to sleep, and names what it shows."""
    found = page.wait_for_function(
        "(screens) => Object.keys(screens).find((name) => document.querySelector(screens[name]))",
        arg=_SCREENS,
        polling=100,
    )
    return found.json_value()


def touch(page, selector, index=0):
    page.touchscreen.tap(*centre(page.locator(selector).nth(index)))


def hurry(page):
    """Shortens the pauses made for a child, which have tests of their own."""
    page.evaluate(_HURRY)


@contextmanager
def moving_on(page):
    """Waits, after a move, until the page has drawn its result."""
    before = page.evaluate(_PICTURES)
    yield
    page.wait_for_function(f"(before) => {_PICTURES} !== before", arg=before, polling=100)


def take_turn(page, screen):
    """Makes the move that this screen asks for. Feeling, it picks an outline that it lacks."""
    with moving_on(page):
        if screen == "feel":
            expect(page.locator(".bed-lump:has(path)")).to_have_count(3)
            touch(page, ".bed-lump", page.evaluate(_KNOWN_SHAPE))
            touch(page, ".bed-pull:not(.bed-idle)")
        else:
            touch(page, ".bed-gift" if screen == "give" else _SCREENS[screen])


def play_night(page, look=lambda screen: None):
    """Plays to lights out, calling `look` before each move, and returns the screens in order."""
    screens = []
    hurry(page)
    while "asleep" not in screens:
        screens.append(next_screen(page))
        look(screens[-1])
        if screens[-1] != "asleep":
            take_turn(page, screens[-1])
    return screens


def hold_the_moon(page):
    fingers = Fingers(page)
    fingers.press(*centre(page.locator(".bed-moon")))
    page.get_by_role("dialog").wait_for()
    fingers.lift()


def open_settings(page, language="en"):
    hold_the_moon(page)
    button(page, "bedtime-gate-grown-up", language).tap()


def luminance(page):
    """A screenshot's mean relative luminance, as WCAG defines it."""
    wait_for_pictures(page)
    return luminance_of(page.screenshot(animations="disabled"))


def luminance_of(picture):
    image = Image.open(BytesIO(picture)).convert("RGB")
    counts = image.histogram()
    weighted = (
        weight * counts[channel * 256 + level] * _LINEAR[level]
        for channel, weight in enumerate((0.2126, 0.7152, 0.0722))
        for level in range(256)
    )
    return sum(weighted) / (image.width * image.height)

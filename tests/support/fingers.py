"""Touches that Playwright's `tap` cannot make, and the time that passes between taps."""

UNHURRIED = """(() => {
  const real = (event) => Reflect.get(Event.prototype, "timeStamp", event);
  let ahead = 0;
  let liftedAt = 0;
  Object.defineProperty(UIEvent.prototype, "timeStamp", { get() { return real(this) + ahead; } });
  addEventListener("pointerup", (event) => { liftedAt = event.timeStamp; }, true);
  addEventListener("pointerdown", (event) => {
    ahead = window.nextTapAfterMs ? liftedAt + nextTapAfterMs - real(event) : ahead + 1000;
    window.nextTapAfterMs = null;
  }, true);
})();"""
"""Stamps each tap a second later than it came, like that of a person who looks first.

The page tells a double tap by its events' times. A test taps faster than anyone reads, and at no
steady pace, so without this the page would ignore some of its taps, by chance.
"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_again(page, point, after_ms=200):
    """A tap that is stamped just so long after the last one, however slow this machine is."""
    page.evaluate("(ms) => { window.nextTapAfterMs = ms }", after_ms)
    page.touchscreen.tap(*point)


class Fingers:
    """Touches that stay down, move, and come several at once."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._down = {}

    def press(self, x, y, finger=0, radius=10):
        kind = "touchMove" if finger in self._down else "touchStart"
        self._down[finger] = {"x": x, "y": y, "id": finger, "radiusX": radius, "radiusY": radius}
        self._send(kind, self._down.values())

    def lift(self, finger=0):
        self._send("touchEnd", [self._down.pop(finger)])

    def _send(self, kind, points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

"""Touches that Playwright's `tap` cannot make."""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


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

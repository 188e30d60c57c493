"""Recordings for tests: a fake microphone that tells the time, and sounds to upload without one.

The microphone hears one tone that rises steadily. So the pitch of any scrap of a recording says
when it was heard, however slowly the machine ran.
"""

import math
import secrets
import wave
from array import array

import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import PATIENCE_MS, button, chromium
from tests.support.shelves import Shelf

SECURE_HOST = "127.0.0.1"
"""Give it to `devices_at` as `host`: a browser offers a microphone only to a secure context."""

_RATE, _SECONDS = 16_000, 180
_LOWEST_HZ, _HZ_A_SECOND = 300, 25
_FRAME = bytes.fromhex("fff344c4").ljust(96, b"\0")
"""24 ms of silence."""

_TIME_OF = f"""(samples, rate) => {{
  const rises = [];
  for (let n = 1; n < samples.length; n++)
    if (samples[n - 1] < 0 && samples[n] >= 0 && samples[n] - samples[n - 1] > 1e-3)
      rises.push(n - samples[n] / (samples[n] - samples[n - 1]));
  const spans = rises.slice(8).map((at, n) => at - rises[n]).sort((a, b) => a - b);
  if (spans.length < 8) return null;
  return ((8 * rate) / spans[spans.length >> 1] - {_LOWEST_HZ}) / {_HZ_A_SECOND};
}}"""
_OVERHEAR = f"""
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (wanted) => {{
  const stream = (window.microphone = await open(wanted));
  const context = new AudioContext();
  const analyser = new AnalyserNode(context, {{ fftSize: 8192 }});
  context.createMediaStreamSource(stream).connect(analyser);
  window.timeHeard = () => {{
    const samples = new Float32Array(analyser.fftSize);
    analyser.getFloatTimeDomainData(samples);
    return ({_TIME_OF})(samples, context.sampleRate);
  }};
  return stream;
}};
"""
_TIMES_IN = f"""async (audio) => {{
  const bytes = Uint8Array.from(atob(audio.src.split(",")[1]), (each) => each.charCodeAt(0));
  const sound = await new OfflineAudioContext(1, 1, 48000).decodeAudioData(bytes.buffer);
  const [samples, times] = [sound.getChannelData(0), []];
  for (let n = 0; n + 9600 <= samples.length; n += 9600)
    times.push(({_TIME_OF})(samples.subarray(n, n + 9600), 48000));
  return times.filter((time) => time !== null);
}}"""
_NOTE_PLAYS = """() => {
  const play = HTMLMediaElement.prototype.play;
  HTMLMediaElement.prototype.play = function () {
    const note = () => (window.secondsPlayed ??= this.duration);
    this.addEventListener("ended", note, { once: true, capture: true });
    return play.call(this);
  };
  window.secondsPlayed = null;
}"""


def _write_rising_tone(path):
    def level(t):
        return int(9000 * math.sin(math.tau * t * (_LOWEST_HZ + _HZ_A_SECOND * t / 2)))

    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, _RATE, 0, "NONE", ""))
        file.writeframes(array("h", (level(n / _RATE) for n in range(_RATE * _SECONDS))))


@pytest.fixture(scope="module")
def microphone_browser(tmp_path_factory):
    """Chromium with a fake microphone. A module that records makes this its `browser`."""
    tone = tmp_path_factory.mktemp("microphone") / "tone.wav"
    _write_rising_tone(tone)
    expect.set_options(timeout=PATIENCE_MS)
    with chromium(
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-audio-capture={tone}",
    ) as launched:
        yield launched


def overhear(page):
    """A `setup`, after which `time_heard` works."""
    page.add_init_script(_OVERHEAR)


def time_heard(page, at_least=0.1):
    """How many seconds into the tone the page's microphone is, once it has got this far."""
    reached = "(least) => window.timeHeard?.() >= least && timeHeard()"
    return page.wait_for_function(reached, arg=at_least, polling=50).json_value()


def times_in(audio):
    """When each fifth of a second of a saved book's `<audio>` was heard."""
    return audio.evaluate(_TIMES_IN)


def record_switch(page):
    return page.get_by_role("switch", name=say("voices-record"))


def recording_sign(page):
    return page.get_by_role("complementary", name=say("voices-sign"))


def start_recording(page):
    """With a lobby, a table's menu or bedtime's menu for grown-ups on screen. It closes a menu."""
    record_switch(page).tap()
    expect(record_switch(page)).to_be_checked()
    if page.get_by_role("dialog").count():
        page.keyboard.press("Escape")
    expect(recording_sign(page)).to_have_text(say("voices-on-here"))


def wait_until_sent(page):
    """Until the telling has ended, and the server has every page of it."""
    expect(recording_sign(page)).to_have_count(0)
    page.wait_for_function("() => !localStorage['nightstand.1.unsent-voices']", polling=100)


def hear(page):
    """Listens to an open book until a page has played to its end, and gives that page's seconds."""
    page.evaluate(_NOTE_PLAYS)
    button(page, "voices-listen").tap()
    return page.wait_for_function("() => secondsPlayed", polling=100).json_value()


def silence(seconds=1.2):
    """An MP3 of the kind that a shelf takes."""
    return _FRAME * round(seconds / 0.024)


def record_page(server, key, book, page, sound=None, edit=None):
    """Uploads a page's sound as a recorder does, and gives the response."""
    path = f"shelf/recordings/{book}/pages/{page}"
    sound = silence() if sound is None else sound
    return Shelf(server, key).call("POST", path, edit=edit or secrets.token_hex(8), content=sound)

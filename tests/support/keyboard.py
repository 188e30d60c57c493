"""Using a page with no mouse and no eyes: by Tab, Enter and what is announced."""

from playwright.sync_api import expect

MOST_TABS = 60


def tab_to(page, target):
    for _ in range(MOST_TABS):
        if target.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {target}")


def press(page, target):
    expect(target).to_be_enabled()
    tab_to(page, target)
    page.keyboard.press("Enter")


def expect_focus_kept(page):
    assert page.evaluate("document.activeElement !== document.body")


def listen(page):
    """From now on, notes each line that a screen reader is given."""
    page.evaluate("""() => {
      window.heard = [];
      new MutationObserver((changes) => {
        for (const { addedNodes } of changes)
          for (const line of addedNodes) heard.push(line.textContent);
      }).observe(document.getElementById("announcer"), { childList: true });
    }""")


def hears(page, text):
    page.wait_for_function("(text) => heard.some((line) => line.includes(text))", arg=text)
    expect_focus_kept(page)

import "./ui/theme.css";
import { render } from "preact";
import { App } from "./app/App";
import { guardComposing } from "./app/device/composing";
import { guardDoubleTaps } from "./app/device/doubleTap";
import { keepFocus } from "./app/device/focus";
import { showPresses } from "./app/device/press";
import { followTranslation } from "./app/device/translated";
import { loadAbout } from "./connection/about";
import { sendLeftovers } from "./shelf/voices/leftovers";
import { loadLanguage, preferredLanguage } from "./ui/device/language";
import { unlockSound } from "./ui/device/sound";
import { unlockSpeech } from "./ui/device/speech";

const RETRY_MS = 1000;

async function boot(root: HTMLElement): Promise<void> {
  try {
    await loadAbout();
    await loadLanguage(preferredLanguage());
  } catch {
    // Without the catalogue there are no words to say so, and the waiting dots stay.
    setTimeout(() => boot(root), RETRY_MS);
    return;
  }
  root.replaceChildren();
  render(<App />, root);
  keepFocus(root);
  sendLeftovers();
  followTranslation(root);
}

// The guards listen first, so that nothing else hears what they ignore.
guardDoubleTaps();
guardComposing();
showPresses();
// iOS shows `:active` only on a page that listens for touches.
addEventListener("touchstart", () => {}, { passive: true });
// Sound is slow to set up, so that begins while the finger is still down.
for (const gesture of ["pointerdown", "pointerup", "click", "keydown"]) {
  addEventListener(gesture, unlockSound, { capture: true });
}
for (const gesture of ["touchend", "click", "keydown"]) {
  addEventListener(gesture, unlockSpeech, { capture: true, passive: true });
}

void boot(document.getElementById("app") as HTMLElement);

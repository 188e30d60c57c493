const KEPT_MS = 15_000;

/** Says something to a screen reader, after whatever it is already saying. */
export function announce(text: string): void {
  // An open dialog makes the rest of the page inert, so each has a region of its own.
  const dialogs = document.querySelectorAll("dialog[open] > .announcer");
  const region = dialogs[dialogs.length - 1] ?? document.getElementById("announcer");
  if (!region || !text) return;
  const line = document.createElement("p");
  line.textContent = text;
  region.append(line);
  setTimeout(() => line.remove(), KEPT_MS);
}

/** Lines stay readable for a while, which would give away what the screen has just hidden. */
export function forgetAnnounced(): void {
  for (const region of document.querySelectorAll("#announcer, .announcer"))
    region.replaceChildren();
}

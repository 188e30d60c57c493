/** What browsers report for a key that an input method has taken. */
const INPUT_METHOD_KEY = 229;

/**
 * Keeps the Enter that confirms a word of Japanese, Chinese or Korean from every field's own
 * handler. Safari sends it after the composition has ended, so only its key code tells.
 */
export function guardComposing(): void {
  function keep(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    if (!event.isComposing && event.keyCode !== INPUT_METHOD_KEY) return;
    event.stopImmediatePropagation();
    // The word is in already, so all that is left for the key to do is to submit a form.
    if (!event.isComposing) event.preventDefault();
  }
  addEventListener("keydown", keep, true);
}

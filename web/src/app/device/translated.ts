// A browser's translation swaps text nodes for <font> elements. Preact goes on writing to the
// nodes that it made, so a clock or a score would freeze on the screen.

/** For each translated element, its own text nodes and what they said. */
const originals = new WeakMap<Node, Map<Text, string>>();

function isFont(node: Node): boolean {
  return node.nodeName === "FONT";
}

/** Puts the swapped nodes back in their places, empty, so that a change to one can be seen. */
function keepOriginals(parent: Node, changes: MutationRecord[]): void {
  const kept = originals.get(parent) ?? new Map<Text, string>();
  for (const { removedNodes, previousSibling, nextSibling } of changes.toReversed()) {
    const texts = [...removedNodes].filter((node) => node instanceof Text);
    const afterPrevious =
      previousSibling?.parentNode === parent ? previousSibling.nextSibling : null;
    const next = nextSibling?.parentNode === parent ? nextSibling : afterPrevious;
    for (const text of texts) {
      if (text.parentNode === parent) continue;
      // It may have been moved into the translation.
      text.replaceWith(text.cloneNode());
      if (!kept.has(text)) kept.set(text, text.data);
      text.data = "";
      parent.insertBefore(text, next);
    }
  }
  if (kept.size) originals.set(parent, kept);
}

/** Shows the page's own words again, for the browser to translate afresh. */
function dropTranslation(parent: Node, changes: MutationRecord[]): void {
  const kept = originals.get(parent);
  if (!kept) return;
  originals.delete(parent);
  const rewritten = new Set(changes.map(({ target }) => target));
  for (const [text, words] of kept) if (!rewritten.has(text)) text.data = words;
  for (const font of [...parent.childNodes].filter(isFont)) font.remove();
  // "Show original" may bring copies of the words, which would then stand twice.
  if (!changes.some(({ removedNodes }) => [...removedNodes].some(isFont))) return;
  for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
    if (node instanceof Text && !kept.has(node)) node.remove();
  }
}

/** Lets a browser translate the page, and takes back each translation that goes out of date. */
export function followTranslation(root: Element): void {
  const observer = new MutationObserver((records) => {
    const byParent = new Map<Node, MutationRecord[]>();
    for (const record of records) {
      const parent = record.type === "childList" ? record.target : record.target.parentNode;
      if (!parent || isFont(parent)) continue;
      if (!byParent.has(parent)) byParent.set(parent, []);
      byParent.get(parent)?.push(record);
    }
    for (const [parent, changes] of byParent) {
      const translated = changes.some(({ addedNodes }) => [...addedNodes].some(isFont));
      (translated ? keepOriginals : dropTranslation)(parent, changes);
    }
    // These are our own doing.
    observer.takeRecords();
  });
  observer.observe(root, { childList: true, characterData: true, subtree: true });
}

import { Smartphone } from "lucide-preact";
import { useState } from "preact/hooks";
import { go } from "../route";
import type { ShelfView } from "../schemas/shelf";
import { Button, Screen, Sheet } from "../ui";
import { t } from "../words";
import { callJson, shelfChanged, useShelf } from "./api";
import { changeKey, earlierKeys, isWhole, KEY_PATTERN, shelfKey } from "./key";
import { Waiting } from "./parts/Findings";
import { Link } from "./parts/Link";
import { useLoaded } from "./parts/loaded";

function sizes({ decks, sets, packs }: ShelfView) {
  return { decks: decks.length, sets: sets.length, packs: packs.length };
}

function isEmpty(shelf: ShelfView): boolean {
  return Object.values(sizes(shelf)).every((size) => size === 0);
}

function Contents({ shelf }: { shelf: ShelfView }) {
  const { decks, sets, packs } = sizes(shelf);
  return <>{t("shop-shelf-contents", { decks, sets, packs })}</>;
}

function useOtherShelf(key: string) {
  const load = () => callJson<ShelfView>("shelf", { headers: { "X-Shelf-Key": key } });
  return useLoaded(KEY_PATTERN.test(key) ? load : null, key);
}

function take(key: string, present: ShelfView): void {
  changeKey(key, !isEmpty(present));
  shelfChanged();
}

function Earlier({ secret, present }: { secret: string; present: ShelfView }) {
  const shelf = useOtherShelf(secret).value;
  if (!shelf) return null;
  return (
    <li class="stack shop-box">
      <p>
        <Contents shelf={shelf} />
      </p>
      <Button onClick={() => take(secret, present)}>{t("shop-shelf-go-back")}</Button>
    </li>
  );
}

/** Says where the work is kept, and offers the code that opens it on another device. */
export function ShelfFooter({ shelf }: { shelf: ShelfView }) {
  const [open, setOpen] = useState(false);
  return (
    <footer class="shop-footer">
      <p class="soft">{t("shop-shelf-about")}</p>
      <Button size="small" icon={Smartphone} onClick={() => setOpen(true)}>
        {t("shop-shelf-move")}
      </Button>
      {open && (
        <Sheet title={t("shop-shelf-move")} onClose={() => setOpen(false)}>
          <p>{t("shop-shelf-move-how")}</p>
          <Link route={`decks/shelf/${shelfKey()}`} />
          {earlierKeys().length > 0 && <h3>{t("shop-shelf-earlier")}</h3>}
          <ul class="stack">
            {earlierKeys().map((key) => (
              <Earlier key={key} secret={key} present={shelf} />
            ))}
          </ul>
        </Sheet>
      )}
    </footer>
  );
}

/** Where the QR code leads. */
export function TakeShelf({ secret }: { secret: string }) {
  const present = useShelf();
  const offered = useOtherShelf(secret);
  const cutShort = offered.value
    ? isEmpty(offered.value) && !isWhole(secret)
    : !KEY_PATTERN.test(secret);
  function accept() {
    if (present.value) take(secret, present.value);
    // The key leaves the address bar and the history.
    go("decks", { replace: true });
  }
  return (
    <Screen title={t("shop-shelf-take-title")} back="#/decks" class="shop-narrow">
      {cutShort ? (
        <p class="panel">{t("shop-shelf-cut-short")}</p>
      ) : present.value && offered.value ? (
        <section class="panel stack">
          <p>
            <Contents shelf={offered.value} />
          </p>
          {!isEmpty(present.value) && secret !== shelfKey() && (
            <p class="soft">{t("shop-shelf-take-keeps")}</p>
          )}
          <Button kind="primary" onClick={accept}>
            {t("shop-shelf-take")}
          </Button>
        </section>
      ) : (
        <Waiting on={[present, offered]} />
      )}
    </Screen>
  );
}

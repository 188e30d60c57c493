import { Smartphone } from "lucide-preact";
import { useState } from "preact/hooks";
import { hasServer } from "../connection";
import { go } from "../route";
import type { HistoryRoom, Household } from "../schemas/history";
import type { ShelfView } from "../schemas/shelf";
import { Button, Screen, Sheet } from "../ui";
import { list, t } from "../words";
import { callJson, shelfChanged } from "./api";
import { changeKey, earlierKeys, isWhole, KEY_PATTERN, shelfKey } from "./key";
import { Waiting } from "./parts/Findings";
import { Link } from "./parts/Link";
import { useLoaded } from "./parts/loaded";

/** Enough of a shelf to tell it from another. */
interface Glance extends Household {
  decks: number;
  sets: number;
  packs: number;
  rounds: number;
}

async function glanceAt(key: string): Promise<Glance> {
  const init = { headers: { "X-Shelf-Key": key } };
  const [{ decks, sets, packs }, household, { rounds, waiting }] = await Promise.all([
    callJson<ShelfView>("shelf", init),
    callJson<Household>("shelf/players", init),
    callJson<HistoryRoom>("shelf/history-room", init),
  ]);
  const counts = { decks: decks.length, sets: sets.length, packs: packs.length };
  return { ...household, ...counts, rounds: rounds + waiting };
}

function useGlance(key: string) {
  return useLoaded(KEY_PATTERN.test(key) ? () => glanceAt(key) : null, key);
}

function isEmpty({ name, players, decks, sets, packs, rounds }: Glance): boolean {
  return !(name || players.length || decks || sets || packs || rounds);
}

function Contents({ shelf: { name, players, decks, sets, packs, rounds } }: { shelf: Glance }) {
  const names = list(players.map((player) => player.name));
  const lines = [
    name && t("archive-shelf-name", { name }),
    names && t("archive-shelf-players", { names }),
    rounds && t("archive-shelf-rounds", { count: rounds }),
  ].filter((line) => typeof line === "string" && line);
  if (decks || sets || packs || !lines.length) {
    lines.push(t("shop-shelf-contents", { decks, sets, packs }));
  }
  return <>{lines.join(" ")}</>;
}

function take(key: string, present: Glance): void {
  changeKey(key, !isEmpty(present));
  shelfChanged();
}

function Earlier({ secret, present }: { secret: string; present?: Glance }) {
  const shelf = useGlance(secret).value;
  if (!shelf || !present) return null;
  return (
    <li class="stack shop-box">
      <p>
        <Contents shelf={shelf} />
      </p>
      <Button onClick={() => take(secret, present)}>{t("shop-shelf-go-back")}</Button>
    </li>
  );
}

function EarlierShelves() {
  const present = useGlance(shelfKey()).value;
  return (
    <>
      <h3>{t("shop-shelf-earlier")}</h3>
      <ul class="stack">
        {earlierKeys().map((key) => (
          <Earlier key={key} secret={key} present={present} />
        ))}
      </ul>
    </>
  );
}

/** Offers the code that opens the shelf on another device, at `route`. */
export function OpenElsewhere({ route }: { route: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" icon={Smartphone} onClick={() => setOpen(true)}>
        {t("shop-shelf-move")}
      </Button>
      {open && (
        <Sheet title={t("shop-shelf-move")} onClose={() => setOpen(false)}>
          <p>{t("shop-shelf-move-how")}</p>
          <Link route={`${route}/${shelfKey()}`} />
          {earlierKeys().length > 0 && <EarlierShelves />}
        </Sheet>
      )}
    </>
  );
}

/** Says where the work is kept, and how to reach it from elsewhere. */
export function ShelfFooter() {
  if (!hasServer()) return null;
  return (
    <footer class="shop-footer">
      <p class="soft">{t("shop-shelf-about")}</p>
      <OpenElsewhere route="decks/shelf" />
    </footer>
  );
}

/** Where a shelf's link leads. `next` is the route that follows. */
export function TakeShelf({ secret, next = "decks" }: { secret: string; next?: string }) {
  const present = useGlance(shelfKey());
  const offered = useGlance(secret);
  const cutShort = offered.value
    ? isEmpty(offered.value) && !isWhole(secret)
    : !KEY_PATTERN.test(secret);
  function accept() {
    if (present.value) take(secret, present.value);
    // The key leaves the address bar and the history.
    go(next, { replace: true });
  }
  return (
    <Screen title={t("shop-shelf-take-title")} back={`#/${next}`} class="shop-narrow">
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

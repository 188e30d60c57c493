// The deck builder, over one player's pool. The tournament keeps each change.
import { Check, Layers, Search, WandSparkles } from "lucide-preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { CardFace } from "../../../schemas/duel";
import type { LimitedAction, OwnCards } from "../../../schemas/limited";
import { Findings } from "../../../shelf/parts/Findings";
import { announce, ask, Button, playSound, toastError } from "../../../ui";
import { t } from "../../../words";
import { byId, type Faces } from "../cards";
import { CardSheet } from "../catalogue/CardSheet";
import { Catalogue } from "../catalogue/Catalogue";
import { Contents, Counter } from "../decks/Contents";
import { type Counts, countsOf, facesIn, sizeOf } from "../decks/deck";

interface BuildingProps {
  own: OwnCards;
  faces: Faces;
  /** The advised number of cards. */
  size: number;
  send(action: LimitedAction): Promise<void>;
}

/** Shows each change at once, and sends them in order. One that fails is undone. */
function useEdits(saved: Counts, send: BuildingProps["send"]) {
  const [unsaved, setUnsaved] = useState<{ card: string; count: number }[]>([]);
  const last = useRef<Promise<unknown>>(Promise.resolve());
  function inTurn(action: LimitedAction): Promise<unknown> {
    last.current = last.current.then(() => send(action)).catch(toastError);
    return last.current;
  }
  async function setCount({ id: card, name }: CardFace, count: number) {
    const edit = { card, count };
    setUnsaved((edits) => [...edits, edit]);
    playSound("tap");
    announce(t("shop-copies-held", { card: name, count }));
    await inTurn({ type: "count", ...edit });
    setUnsaved((edits) => edits.filter((other) => other !== edit));
  }
  const deck = { ...saved, ...Object.fromEntries(unsaved.map(({ card, count }) => [card, count])) };
  return { deck, saving: unsaved.length > 0, setCount, inTurn };
}

export function Building({ own, faces, size, send }: BuildingProps) {
  const { deck, saving, setCount, inTurn } = useEdits(own.deck, send);
  const [adding, setAdding] = useState(false);
  const [open, setOpen] = useState<CardFace | null>(null);
  const pool = countsOf(own.cards);
  const offered = useMemo(() => byId(facesIn(pool, faces)), [faces, own.cards.length]);
  const count = sizeOf(deck);
  const counter = (face: CardFace) => (
    <Counter
      face={face}
      count={deck[face.id] ?? 0}
      most={pool[face.id] ?? 0}
      onChange={(face, copies) => void setCount(face, copies)}
    />
  );

  async function build() {
    const question = { title: t("limited-build.title"), yes: t("limited-build") };
    if (!count || (await ask(question))) await inTurn({ type: "build" });
  }
  async function finish() {
    const small = count < size ? `${t("limited-small", { count, size })} ` : "";
    const question = { title: t("limited-done.title"), text: small + t("limited-done.text") };
    if (await ask({ ...question, yes: t("limited-done") })) await inTurn({ type: "done" });
  }
  function turn() {
    setAdding(!adding);
    scrollTo(0, 0);
  }

  return (
    <div class="stack">
      <div class="shop-benches" data-adding={adding}>
        <section
          class="shop-bench-deck panel stack"
          aria-labelledby="limited-deck"
          aria-busy={saving}
        >
          <h2 id="limited-deck">{t("limited-deck", { count })}</h2>
          <p class="soft">{t("limited-aim", { size, pool: own.cards.length })}</p>
          <Button kind={count ? "plain" : "primary"} icon={WandSparkles} onClick={build}>
            {t("limited-build")}
          </Button>
          {count > 0 && <Findings tone="problem" findings={own.problems} />}
          <Findings tone="advice" findings={own.advice} />
          <Contents cards={deck} faces={faces} onOpen={setOpen} counter={counter} />
        </section>
        <section class="shop-bench-cards" aria-label={t("limited-pool")}>
          <Catalogue faces={offered} onOpen={setOpen} below={counter} />
        </section>
      </div>
      <footer class="limited-dock">
        <Button class="limited-turn" icon={adding ? Layers : Search} onClick={turn}>
          {adding ? t("shop-show-deck", { count }) : t("limited-pool")}
        </Button>
        <Button kind="primary" icon={Check} disabled={own.problems.length > 0} onClick={finish}>
          {t("limited-done")}
        </Button>
      </footer>
      {open && <CardSheet face={open} faces={offered} onOpen={setOpen} footer={counter(open)} />}
    </div>
  );
}

/** What a player has handed in, to look at while the others finish. */
export function FinalDeck({ own, faces }: Pick<BuildingProps, "own" | "faces">) {
  const [open, setOpen] = useState<CardFace | null>(null);
  return (
    <section class="panel stack" aria-labelledby="limited-deck">
      <h2 id="limited-deck">{t("limited-deck", { count: sizeOf(own.deck) })}</h2>
      <p role="status">{t("limited-handed-in")}</p>
      <Contents cards={own.deck} faces={faces} onOpen={setOpen} />
      {open && <CardSheet face={open} faces={faces} onOpen={setOpen} />}
    </section>
  );
}

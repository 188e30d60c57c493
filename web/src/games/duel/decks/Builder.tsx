import {
  CircleAlert,
  CircleCheck,
  CloudOff,
  Layers,
  Lightbulb,
  type LucideIcon,
  Search,
} from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { PageProps } from "../../../game";
import type { CardFace } from "../../../schemas/duel";
import type { SetSummary, ShelfDeck } from "../../../schemas/shelf";
import { Findings } from "../../../shelf/parts/Findings";
import { NAME_LENGTH } from "../../../shelf/parts/NameField";
import { StorageWarning } from "../../../shelf/StorageWarning";
import {
  announce,
  Button,
  Loading,
  playSound,
  Screen,
  Select,
  TextField,
  useObserved,
} from "../../../ui";
import { say, t } from "../../../words";
import type { Faces } from "../cards";
import { CardSheet } from "../catalogue/CardSheet";
import { Catalogue } from "../catalogue/Catalogue";
import { Contents, Counter } from "./Contents";
import { facesIn, nameOf, sizeOf, usePool, withCount } from "./deck";
import { type Draft, type Saver, saverOf } from "./saving";
import { DeckMenu, Rating, Trials } from "./Tools";
import "./decks.css";

interface BuilderProps {
  deck: ShelfDeck;
  sets: SetSummary[];
  start: PageProps["start"];
}

function useLeaveWarning(unsaved: boolean): void {
  useEffect(() => {
    const warn = (event: Event) => event.preventDefault();
    if (unsaved) addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [unsaved]);
}

function verdictOn({ saved, trouble }: Draft): [LucideIcon, tone: string, text: string] {
  const [problem] = saved.problems;
  if (trouble) return [CloudOff, "problem", t("shop-deck-unsaved", { cause: trouble.message })];
  if (!sizeOf(saved.cards)) return [Lightbulb, "advice", t("shop-deck-empty")];
  if (problem) return [CircleAlert, "problem", say(problem.words)];
  return [CircleCheck, "fine", t("shop-deck-legal")];
}

/** The rule that the deck breaks, or that it breaks none. */
function Verdict({ draft }: { draft: Draft }) {
  const [Icon, tone, text] = verdictOn(draft);
  return (
    <p class={`shop-verdict shop-${tone}`} role="status" aria-busy={draft.waiting}>
      <Icon />
      <span>{text}</span>
    </p>
  );
}

function Strays({ saver, faces }: { saver: Saver; faces: Faces }) {
  const { cards } = saver.draft.value.deck;
  const kept = Object.fromEntries(facesIn(cards, faces).map(({ id }) => [id, cards[id] ?? 0]));
  if (sizeOf(kept) === sizeOf(cards)) return null;
  return <Button onClick={() => saver.change({ cards: kept })}>{t("shop-drop-strays")}</Button>;
}

export function Builder({ deck: first, sets, start }: BuilderProps) {
  const saver = useMemo(() => saverOf(first), []);
  const draft = useObserved(saver.draft);
  const { deck, saved } = draft;
  const faces = usePool(deck.set);
  const size = sizeOf(deck.cards);
  const [adding, setAdding] = useState(size === 0);
  const [open, setOpen] = useState<CardFace | null>(null);
  useLeaveWarning(draft.waiting);

  function setCount(face: CardFace, count: number) {
    saver.change({ cards: withCount(saver.draft.value.deck.cards, face.id, count) });
    playSound("tap");
    announce(t("shop-copies-held", { card: face.name, count }));
  }
  function turn() {
    setAdding(!adding);
    scrollTo(0, 0);
  }
  const counter = (face: CardFace) => (
    <Counter face={face} count={deck.cards[face.id] ?? 0} onChange={setCount} />
  );
  const setOptions = [
    { value: null, label: t("shop-no-set") },
    ...sets.map(({ id, name }) => ({ value: id, label: name })),
  ];

  return (
    <Screen
      title={nameOf(deck)}
      back="#/decks"
      class="shop-builder"
      actions={<DeckMenu saver={saver} />}
    >
      <StorageWarning />
      {faces ? (
        <div class="shop-benches" data-adding={adding}>
          <section class="shop-bench-deck panel stack" aria-labelledby="shop-deck-size">
            <h2 id="shop-deck-size">{t("shop-card-count", { count: size })}</h2>
            <TextField
              label={t("shop-deck-name")}
              placeholder={t("shop-deck-untitled")}
              maxLength={NAME_LENGTH}
              value={deck.name}
              onChange={(name) => saver.change({ name })}
            />
            {(sets.length > 0 || deck.set) && (
              <Select
                label={t("shop-card-set")}
                options={setOptions}
                value={sets.some(({ id }) => id === deck.set) ? deck.set : null}
                onChange={(set) => saver.change({ set })}
              />
            )}
            <Findings tone="problem" findings={saved.problems} />
            <Strays saver={saver} faces={faces} />
            <Findings tone="advice" findings={saved.advice} />
            <Rating draft={draft} />
            <Trials draft={draft} saver={saver} faces={faces} start={start} />
            <Contents cards={deck.cards} faces={faces} onOpen={setOpen} counter={counter} />
          </section>
          <section class="shop-bench-cards" aria-labelledby="shop-add-cards">
            <h2 id="shop-add-cards" class="sr-only">
              {t("shop-add-cards")}
            </h2>
            <Catalogue faces={faces} onOpen={setOpen} below={counter} />
          </section>
        </div>
      ) : (
        <Loading />
      )}
      <footer class="shop-dock">
        <Verdict draft={draft} />
        <Button kind="primary" icon={adding ? Layers : Search} onClick={turn}>
          {adding ? t("shop-show-deck", { count: size }) : t("shop-add-cards")}
        </Button>
      </footer>
      {faces && open && (
        <CardSheet face={open} faces={faces} onOpen={setOpen} footer={counter(open)} />
      )}
    </Screen>
  );
}

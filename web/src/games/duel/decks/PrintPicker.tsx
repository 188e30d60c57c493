import { useLayoutEffect } from "preact/hooks";
import type { SetView } from "../../../schemas/shelf";
import { callJson, useReadyDecks, useShelf } from "../../../shelf/api";
import { Remarks, Waiting } from "../../../shelf/parts/Findings";
import type { PrintPickerProps } from "../../../shelf/workshop/module";
import { Select } from "../../../ui";
import { t } from "../../../words";
import { type Deck, goneLine, nameOf } from "./deck";

interface Printable {
  value: string;
  label: string;
  /** What will be missing from the sheets. */
  gone?: string[];
  deck(): Promise<Deck>;
}

async function oneOfEach(set: string): Promise<Deck> {
  const { name, cards } = await callJson<SetView>(`shelf/sets/${set}`);
  return { name, set, cards: Object.fromEntries(cards.map(({ id }) => [id, 1])) };
}

function usePrintables() {
  const shelf = useShelf();
  const ready = useReadyDecks();
  const printables: Printable[] = [
    ...Object.entries(ready.value ?? {}).map(([id, cards]) => {
      const name = t(`duel-deck-${id}`);
      return { value: id, label: name, deck: async () => ({ name, cards, set: null }) };
    }),
    ...(shelf.value?.decks ?? []).map(({ id, name, cards, set, gone }) => ({
      value: id,
      gone: gone.map(goneLine),
      label: nameOf({ name }),
      deck: async () => ({ name, cards, set }),
    })),
    ...(shelf.value?.sets ?? []).map(({ id, name }) => ({
      value: `set/${id}`,
      label: t("shop-print-one-of-each", { name }),
      deck: () => oneOfEach(id),
    })),
  ];
  return { printables, sources: [shelf, ready] };
}

/** Chooses a ready-made deck, one from the shelf, or one of each card in a set. */
export function PrintPicker({ subject, onSubject, onReady }: PrintPickerProps) {
  const { printables, sources } = usePrintables();
  const printable = subject ? printables.find(({ value }) => value === subject) : printables[0];
  const loaded = sources.every(({ value }) => value);
  useLayoutEffect(() => {
    if (!loaded || !printable) return onReady(null);
    onReady(async () => {
      const deck = await printable.deck();
      return { name: deck.name, route: "decks/print", fields: { deck } };
    });
  }, [subject, ...sources.map(({ value }) => value)]);
  if (!loaded) return <Waiting on={sources} />;
  return (
    <>
      <Select
        label={t("shop-print-which")}
        options={printable ? printables : [{ value: "", label: "—" }, ...printables]}
        value={printable?.value ?? ""}
        onChange={onSubject}
      />
      <div role="alert">
        <Remarks
          tone="problem"
          lines={printable ? (printable.gone ?? []) : [t("shop-print-missing")]}
        />
      </div>
    </>
  );
}

import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import { recall, remember } from "../../connection";
import { type Deck, goneLine, nameOf } from "../../games/duel/decks/deck";
import type { Message } from "../../schemas/engine";
import type { SetView } from "../../schemas/shelf";
import { Button, Choice, download, Screen, Select, Stepper, Switch } from "../../ui";
import { language, say, t } from "../../words";
import { call, callJson, useReadyDecks, useShelf } from "../api";
import { Failure, Remarks, Waiting } from "../parts/Findings";
import { fileName } from "../parts/files";
import { Tile } from "../parts/Tile";

const GAMES = ["story", "duel", "bedtime"];
const PAPERS = ["a4", "letter"];
const FLIPS = ["long", "short"];
const OFFSETS = ["offset_x", "offset_y"] as const;
const MOST_OFFSET_MM = 5;
const LETTER_REGIONS = /-(US|CA|MX|CL|CO|VE|PH)$/;

const FIRST_SETTINGS = {
  paper: LETTER_REGIONS.test(navigator.language) ? "letter" : "a4",
  low_ink: false,
  flip: "long",
  offset_x: 0,
  offset_y: 0,
};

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

/** `subject` names the deck or the set to start with. */
export function PrintScreen({ subject }: { subject: string }) {
  const { printables, sources } = usePrintables();
  const [game, setGame] = useState(subject ? "duel" : "story");
  const [picked, pick] = useState(subject);
  // A printer's paper and drift are the same next time.
  const [settings, setSettings] = useState(() => recall("printer", FIRST_SETTINGS));
  const [result, setResult] = useState<{ warnings?: Message[]; error?: unknown }>({});
  const printable = picked ? printables.find(({ value }) => value === picked) : printables[0];
  const loaded = sources.every(({ value }) => value);

  function set(part: Partial<typeof settings>) {
    setSettings({ ...settings, ...part });
    remember("printer", { ...settings, ...part });
  }
  async function print() {
    setResult({});
    try {
      const deck = game === "duel" ? await printable?.deck() : undefined;
      const response = await call("print", { json: { game, deck, ...settings } });
      download(await response.blob(), fileName(deck?.name || t(`game-${game}`), "pdf"));
      setResult({ warnings: JSON.parse(response.headers.get("Nightstand-Warnings") ?? "[]") });
    } catch (error) {
      setResult({ error });
    }
  }
  const millimetres = new Intl.NumberFormat(language(), {
    style: "unit",
    unit: "millimeter",
    signDisplay: "exceptZero",
  });

  return (
    <Screen title={t("shop-print")} back="#/workshop">
      <div class="shop-halves">
        <section class="stack">
          <fieldset class="shop-offers">
            <legend class="sr-only">{t("shop-print-game")}</legend>
            {GAMES.map((name) => (
              <label key={name} class="shop-tile shop-tile-box">
                <input
                  class="cover"
                  type="radio"
                  name="shop-game"
                  checked={name === game}
                  onChange={() => setGame(name)}
                />
                <Tile
                  pictures={[`art/ui/box-${name}.svg`]}
                  title={t(`game-${name}`)}
                  lines={[t(`shop-print-holds-${name}`)]}
                />
              </label>
            ))}
          </fieldset>
          {game === "duel" &&
            (loaded ? (
              <Select
                label={t("shop-print-which")}
                options={printable ? printables : [{ value: "", label: "—" }, ...printables]}
                value={printable?.value ?? ""}
                onChange={pick}
              />
            ) : (
              <Waiting on={sources} />
            ))}
          {game === "duel" && loaded && (
            <div role="alert">
              <Remarks
                tone="problem"
                lines={printable ? (printable.gone ?? []) : [t("shop-print-missing")]}
              />
            </div>
          )}
        </section>
        <section class="panel stack">
          <Choice
            label={t("shop-paper")}
            options={PAPERS.map((value) => ({ value, label: t(`shop-paper-${value}`) }))}
            value={settings.paper}
            onChange={(paper) => set({ paper })}
          />
          <Switch
            label={t("shop-low-ink")}
            hint={t("shop-low-ink-hint")}
            value={settings.low_ink}
            onChange={(low_ink) => set({ low_ink })}
          />
          <Choice
            label={t("shop-flip")}
            options={FLIPS.map((value) => ({ value, label: t(`shop-flip-${value}`) }))}
            value={settings.flip}
            onChange={(flip) => set({ flip })}
          />
          {OFFSETS.map((axis) => (
            <Stepper
              key={axis}
              label={t(`shop-shift-${axis}`)}
              min={-MOST_OFFSET_MM}
              max={MOST_OFFSET_MM}
              step={0.5}
              format={millimetres.format}
              value={settings[axis]}
              onChange={(value) => set({ [axis]: value })}
            />
          ))}
          <small class="soft">{t("shop-shift-hint")}</small>
          <Button
            kind="primary"
            icon={Download}
            disabled={game === "duel" && !(loaded && printable)}
            onClick={print}
          >
            {t("shop-print-make")}
          </Button>
          <div role="status" class="stack">
            {result.warnings && <Remarks tone="note" lines={[t("shop-print-done")]} />}
            <Remarks tone="advice" lines={result.warnings?.map(say) ?? []} />
          </div>
          {result.error && <Failure error={result.error} />}
        </section>
      </div>
    </Screen>
  );
}

import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import { about, recall, remember } from "../../connection";
import type { Message } from "../../schemas/engine";
import { Button, Choice, download, Screen, Stepper, Switch } from "../../ui";
import { language, say, t } from "../../words";
import { call } from "../api";
import { Failure, Remarks } from "../parts/Findings";
import { fileName } from "../parts/files";
import { Tile } from "../parts/Tile";
import type { PrintJob, Workshops } from "../workshop/module";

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

/** Makes a game's print-and-play PDF. `subject` names what to start with, such as a deck. */
export function PrintScreen({ workshops, subject }: { workshops: Workshops; subject: string }) {
  const printable = workshops.filter(({ game }) => about().games[game]?.printable);
  const first = (subject && printable.find(({ PrintPicker }) => PrintPicker)) || printable[0];
  const [game, setGame] = useState(first?.game);
  const [picked, pick] = useState(subject);
  const [ready, setReady] = useState<{ job: (() => Promise<PrintJob>) | null }>({ job: null });
  const Picker = printable.find((one) => one.game === game)?.PrintPicker;
  // A printer's paper and drift are the same next time.
  const [settings, setSettings] = useState(() => recall("printer", FIRST_SETTINGS));
  const [result, setResult] = useState<{ warnings?: Message[]; error?: unknown }>({});

  function set(part: Partial<typeof settings>) {
    setSettings({ ...settings, ...part });
    remember("printer", { ...settings, ...part });
  }
  async function print() {
    setResult({});
    try {
      const job = Picker && (await ready.job?.());
      const response = await call(job?.route ?? "print", {
        json: { game, ...job?.fields, ...settings },
      });
      download(await response.blob(), fileName(job?.name || t(`game-${game}`), "pdf"));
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
            {printable.map(({ game: name }) => (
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
          {Picker && (
            <Picker subject={picked} onSubject={pick} onReady={(job) => setReady({ job })} />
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
          <Button kind="primary" icon={Download} disabled={!!Picker && !ready.job} onClick={print}>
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

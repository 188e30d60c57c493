import { about } from "../../connection";
import type { Options } from "../../game";
import type { Configure } from "../../schemas/tournaments";
import { PackPicker } from "../../shelf/packs/PackPicker";
import { Choice, Stepper, toastError } from "../../ui";
import { t } from "../../words";
import { asLobby, type Entry } from "../entry";

const MOST_ROUNDS = 32;

/** Each pairing as a constellation: its stars, and the lines between them. */
const FIGURES: Record<string, { stars: number[][]; lines: string }> = {
  swiss: {
    stars: [8, 20, 32].flatMap((y) => [12, 32, 52].map((x) => [x, y])),
    lines: "M12 8 32 20 52 8M12 20 32 8 52 32M12 32H32L52 20",
  },
  knockout: {
    stars: [...[5, 15, 25, 35].map((y) => [10, y]), [32, 10], [32, 30], [54, 20]],
    lines: "M10 5H21V15H10M21 10H43V30H21M10 25H21V35H10M43 20H54",
  },
  round_robin: {
    stars: [0, 1, 2, 3, 4].map((n) => {
      const angle = 0.4 * Math.PI * n;
      return [32 + 17 * Math.sin(angle), 21 - 17 * Math.cos(angle)];
    }),
    lines: "M32 4 48.2 15.7 42 34.8H22L15.8 15.7ZL42 34.8 15.8 15.7H48.2L22 34.8Z",
  },
};

export interface Format {
  pairing: string;
  best_of: 1 | 3;
  decks: string;
}

interface FormatProps {
  game: string;
  format: Format;
  change(part: Partial<Format>): void;
}

/** The choices that make one tournament unlike another. */
export function FormatFields({ game, format, change }: FormatProps) {
  const { pairings = [], dealers = [] } = about().games[game] ?? {};
  if (format.pairing === "teams") return null;
  return (
    <>
      {pairings.length > 1 && (
        <fieldset class="field">
          <legend class="field-label">{t("club-pairing")}</legend>
          <div class="club-pairings">
            {pairings.map((pairing) => (
              <label key={pairing}>
                <input
                  class="cover"
                  type="radio"
                  name="pairing"
                  checked={pairing === format.pairing}
                  onChange={() => change({ pairing })}
                />
                <svg viewBox="0 0 64 40" aria-hidden="true">
                  <path d={FIGURES[pairing]?.lines} />
                  {FIGURES[pairing]?.stars.map(([x, y]) => (
                    <circle key={`${x} ${y}`} cx={x} cy={y} r="2.8" />
                  ))}
                </svg>
                <span>{t(`tournament-pairing-${pairing}`)}</span>
              </label>
            ))}
          </div>
          <small>{t(`tournament-pairing-${format.pairing}.hint`)}</small>
        </fieldset>
      )}
      <Choice
        label={t("club-match-length")}
        value={format.best_of}
        onChange={(best_of) => change({ best_of })}
        options={([1, 3] as const).map((value) => ({ value, label: t(`club-best-of-${value}`) }))}
      />
      {dealers.length > 0 && (
        <Choice
          label={t("club-decks")}
          hint={t(`club-decks-${format.decks}.hint`)}
          value={format.decks}
          onChange={(decks) => change({ decks })}
          options={["own", ...dealers].map((value) => ({ value, label: t(`club-decks-${value}`) }))}
        />
      )}
    </>
  );
}

/** The organiser changes these before the start. Players read them. */
export function Settings({ entry }: { entry: Entry }) {
  const { connection, view, game } = entry;
  const configure = (part: Omit<Configure, "op">) =>
    connection.command({ op: "configure", ...part }).catch(toastError);
  const ifOrganiser = <T,>(change: T) => (view.organiser ? change : null);
  const { snapshot, table } = asLobby(entry);
  const lobby = {
    snapshot,
    table,
    change: ifOrganiser((options: Options) => configure({ options })),
  };
  const takesPacks = about().games[view.game]?.custom_content === "pack";
  const CustomContent = takesPacks ? PackPicker : game.CustomContent;
  return (
    <section class="panel stack" aria-labelledby="club-settings">
      <h2 id="club-settings">{t("club-settings")}</h2>
      {view.organiser && (
        <FormatFields game={view.game} format={view as Format} change={configure} />
      )}
      {view.pairing === "swiss" && (
        <Stepper
          label={t("club-rounds")}
          value={view.rounds}
          min={1}
          max={MOST_ROUNDS}
          onChange={ifOrganiser((rounds: number) => configure({ rounds }))}
        />
      )}
      {view.decks !== "own" && game.StageOptions && (
        <game.StageOptions
          tournament={view}
          change={ifOrganiser((dealer: Options) => configure({ dealer }))}
        />
      )}
      <game.Options {...lobby} />
      {CustomContent && view.status === "lobby" && <CustomContent {...lobby} />}
      {game.Bans && (
        <game.Bans
          {...{ snapshot, table }}
          banned={view.banned}
          change={ifOrganiser((banned: string[]) => configure({ banned }))}
        />
      )}
    </section>
  );
}

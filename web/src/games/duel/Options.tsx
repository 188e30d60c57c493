import type { OptionsProps } from "../../game";
import { Choice, clockText, Select } from "../../ui";
import { t } from "../../words";
import { PositionNote } from "./puzzles/PositionNote";

const PACES = { slow: 1.75, usual: 1, quick: 0.5 };
const TRICK_LIMITS = [1, 2, 3];
const DECK_SIZES = [8, 20, 30, 40, 50, 60];
const CLOCKS = [180, 300, 600, 900, 1500];
const INCREMENTS = [0, 5, 10, 20, 30];

/** A value that a script has set is shown too, among the usual ones. */
function including(usual: number[], value: unknown): number[] {
  return typeof value === "number" && !usual.includes(value) ? [...usual, value] : usual;
}

export function Options({ snapshot, table, change }: OptionsProps) {
  const { options, people } = snapshot;
  const setting = (name: string) => ({
    label: t(`duel-option-${name}`),
    value: options[name],
    onChange: change && ((value: unknown) => change({ [name]: value })),
  });
  const seats = [
    { value: null, label: t("duel-by-lot") },
    ...[0, 1].map((seat) => ({
      value: seat,
      label: people.some((person) => person.seat === seat)
        ? table.nameOf(seat)
        : t("duel-seat-number", { seat: seat + 1 }),
    })),
  ];
  return (
    <>
      <PositionNote {...{ snapshot, table, change }} />
      {!snapshot.tournament && <Select {...setting("dreamweaver")} options={seats} />}
      {!snapshot.tournament && <Select {...setting("first")} options={seats} />}
      <Select
        {...setting("tricks_per_turn")}
        options={[
          { value: null, label: t("duel-no-limit") },
          ...including(TRICK_LIMITS, options.tricks_per_turn).map((count) => ({
            value: count,
            label: t("duel-trick-limit", { count }),
          })),
        ]}
      />
      <Select
        {...setting("min_deck")}
        hint={t("duel-option-min_deck.hint")}
        options={including(DECK_SIZES, options.min_deck).map((count) => ({
          value: count,
          label: t("duel-deck-size", { count }),
        }))}
      />
      <Select
        {...setting("clock")}
        value={options.clock ?? null}
        hint={t("duel-option-clock.hint")}
        options={[
          { value: null, label: t("duel-no-clock") },
          ...including(CLOCKS, options.clock).map((value) => ({ value, label: clockText(value) })),
        ]}
      />
      {options.clock != null && (
        <Select
          {...setting("increment")}
          options={including(INCREMENTS, options.increment).map((seconds) => ({
            value: seconds,
            label: t("duel-increment", { seconds }),
          }))}
        />
      )}
      {people.some(({ bot }) => bot) && (
        <Choice
          {...setting("pace")}
          options={Object.entries(PACES).map(([name, value]) => ({
            value,
            label: t(`duel-pace-${name}`),
          }))}
        />
      )}
      {options.stack != null && <p class="soft">{t("duel-stacked")}</p>}
    </>
  );
}

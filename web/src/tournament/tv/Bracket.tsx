import { t } from "../../words";
import type { Entry } from "../entry";
import { Match } from "../results/Matches";

/** So many last rounds fit on a screen. */
export const BRACKET_ROUNDS = 3;

/** A knockout's last rounds, each match beside the two that feed it. */
export function Bracket({ entry }: { entry: Entry }) {
  const { view } = entry;
  const depths = [2, 1, 0].filter((depth) => depth < view.rounds);
  return (
    <div class="tv-bracket">
      {depths.map((depth) => (
        <ul
          key={depth}
          class="club-matches"
          aria-label={t("club-matches-of", { round: view.rounds - depth })}
        >
          {Array.from({ length: 2 ** depth }, (_, slot) => {
            const round = view.rounds - depth;
            const match = view.matches.find((one) => one.round === round && one.slot === slot);
            return match ? (
              <Match key={slot} {...{ entry, match }} />
            ) : (
              <li key={slot} class="club-match tv-undrawn" aria-hidden="true" />
            );
          })}
        </ul>
      ))}
    </div>
  );
}

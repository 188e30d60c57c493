import type { BedtimeView } from "../../../schemas/bedtime";
import { t } from "../../../words";
import { Tile } from "../pictures";

/** The story row. Its tiles overlap as it grows, so that all stay in sight. */
export function Row({ view: { row, book } }: { view: BedtimeView }) {
  return (
    <div class="bed-row">
      <ol class="bed-row-tiles" aria-label={t("bedtime-row")}>
        {row.map((tile, index) => (
          <li key={index} aria-current={book?.page === index + 1 ? "page" : undefined}>
            <Tile tile={tile} />
          </li>
        ))}
      </ol>
      {!book && <i data-lands="row" />}
    </div>
  );
}

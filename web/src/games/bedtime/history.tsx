// Bedtime on the shelf: each night is a book.
import type { KeepsakeEntry } from "../../schemas/history";
import type { HistoryModule } from "../../shelf/history/module";
import { AnimalFace } from "../../shelf/players/PlayerChips";
import "./book/cover.css";

/** The story's first picture, with the faces of its animals. */
function CoverPicture({ entry: { cover, facts } }: { entry: KeepsakeEntry }) {
  const animals = Array.isArray(facts.animals) ? facts.animals : [];
  return (
    <span class="bed-cover">
      <img src={cover[0]} alt="" loading="lazy" />
      <span>
        {animals.map((animal) => (
          <AnimalFace key={animal} animal={animal} />
        ))}
      </span>
    </span>
  );
}

export default { CoverPicture } satisfies HistoryModule;

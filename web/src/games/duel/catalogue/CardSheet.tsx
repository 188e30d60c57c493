import type { ComponentChildren } from "preact";
import type { CardFace } from "../../../schemas/duel";
import { Sheet } from "../../../ui";
import { t } from "../../../words";
import { Card, type Faces, Flavour, typeLine } from "../cards";
import "./catalogue.css";

interface CardSheetProps {
  face: CardFace;
  faces: Faces;
  /** With null, closes it. */
  onOpen(face: CardFace | null): void;
  footer?: ComponentChildren;
}

/** Its bases, its Trick and its results. */
function relatives(face: CardFace, faces: Faces): CardFace[] {
  return [...faces.values()].filter(
    (other) =>
      face.bases.includes(other.id) ||
      other.bases.includes(face.id) ||
      (face.evolves_by && other.enables === face.evolves_by) ||
      (face.enables && other.evolves_by === face.enables),
  );
}

/** A card's words at the reader's own text size, which those on the card do not follow. */
export function CardText({ face }: { face: CardFace }) {
  return (
    <div class="shop-card-text">
      <p class="soft">{typeLine(face)}</p>
      {face.text.map((paragraph, place) => (
        <p key={place}>{paragraph}</p>
      ))}
    </div>
  );
}

export function CardSheet({ face, faces, onOpen, footer }: CardSheetProps) {
  const others = relatives(face, faces);
  return (
    <Sheet title={face.name} onClose={() => onOpen(null)} footer={footer}>
      <div class="shop-zoom">
        <Card face={face} />
        <div aria-hidden="true">
          <CardText face={face} />
        </div>
      </div>
      <Flavour face={face} />
      {others.length > 0 && (
        <>
          <h3>{t("shop-goes-with")}</h3>
          <ul class="shop-minis">
            {others.map((other) => (
              <li key={other.id}>
                <button type="button" class="shop-card" onClick={() => onOpen(other)}>
                  <Card face={other} size="small" />
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </Sheet>
  );
}

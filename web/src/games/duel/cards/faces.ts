// Views and decks hold only ids. The server words each card in this device's language.
import { useEffect, useState } from "preact/hooks";
import { Refused, request } from "../../../connection";
import type { TableLink } from "../../../game";
import type { CardFace } from "../../../schemas/duel";
import type { Snapshot } from "../../../schemas/tables";
import { toastError } from "../../../ui";
import { useLanguage } from "../../../words";

/** By card id, in the order of the card list. */
export type Faces = ReadonlyMap<string, CardFace>;

const RETRY_MS = 2000;
const fetched = new Map<string, Faces>();

export function byId(faces: CardFace[]): Faces {
  return new Map(faces.map((face) => [face.id, face]));
}

/** A card that the faces lack, as in an old saved game, is a blank one under its id. */
export function faceIn(faces: Faces, id: string): CardFace {
  return (
    faces.get(id) ?? {
      ...{ id, name: id.replaceAll("-", " "), kind: "monster", kind_name: "", side: "neutral" },
      ...{ tags: [], tag_names: [], atk: null, hp: null, text: [], bases: [] },
      ...{ evolves_by: null, enables: null, lasting: false, equippable: false, custom: true },
      ...{ token: false, flavour: "", picture: "art/duel/back.svg" },
    }
  );
}

/** The built-in cards, or null until they have come. */
export function useFaces(): Faces | null {
  return useFetched("_page/duel/faces", request);
}

/** The built-in cards with the table's own card set and standing cards laid over them. */
export function useTableFaces(
  snapshot: Pick<Snapshot, "code" | "extras" | "options">,
  table: TableLink,
  standing: string[] = [],
) {
  const { code, extras, options } = snapshot;
  // A puzzle brings its own cards.
  const set = options.puzzle ?? extras;
  const own = set || standing.length ? JSON.stringify([set, standing]) : null;
  const path = own ? `_page/tables/${code}/duel/faces` : "_page/duel/faces";
  // Two card sets can have the same label, so only the built-in cards are kept.
  return useFetched(path, (address) => table.request(address), own);
}

function useFetched(
  path: string,
  get: (address: string) => Promise<Response>,
  cardSet: string | null = null,
): Faces | null {
  const address = `${path}?language=${useLanguage()}`;
  const [latest, setLatest] = useState<Faces | null>(null);
  useEffect(() => {
    let wanted = true;
    let retry = 0;
    async function load() {
      try {
        const faces = fetched.get(address) ?? byId(await (await get(address)).json());
        if (!cardSet) fetched.set(address, faces);
        if (wanted) setLatest(faces);
      } catch (error) {
        if (!wanted) return;
        const passing = error instanceof Refused && (error.status === 0 || error.status >= 429);
        if (passing) retry = window.setTimeout(load, RETRY_MS);
        else toastError(error);
      }
    }
    load();
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [address, cardSet]);
  return fetched.get(address) ?? latest;
}

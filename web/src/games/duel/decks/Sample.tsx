import { Plus, Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import { callJson } from "../../../shelf/api";
import { Waiting } from "../../../shelf/parts/Findings";
import { useLoaded } from "../../../shelf/parts/loaded";
import { announce, Button, playSound, Sheet } from "../../../ui";
import { list, t } from "../../../words";
import { Card, type Faces } from "../cards";
import type { Deck } from "./deck";

const HAND = 7;

export function Sample({ deck, faces, onClose }: { deck: Deck; faces: Faces; onClose(): void }) {
  const [{ deal, shown }, setState] = useState({ deal: 0, shown: HAND });
  const nameOf = (id = "") => faces.get(id)?.name ?? "";
  const order = useLoaded(async () => {
    const ids = await callJson<string[]>("decks/sample", { json: deck });
    announce(list(ids.slice(0, HAND).map(nameOf)));
    return ids;
  }, deal);
  const ids = order.value ?? [];
  function draw() {
    playSound("card");
    announce(nameOf(ids[shown]));
    setState({ deal, shown: shown + 1 });
  }
  const footer = (
    <>
      <Button icon={Plus} disabled={shown >= ids.length} onClick={draw}>
        {t("shop-sample-draw")}
      </Button>
      <Button
        kind="primary"
        icon={Shuffle}
        onClick={() => setState({ deal: deal + 1, shown: HAND })}
      >
        {t("shop-sample-again")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("shop-sample")} onClose={onClose} footer={footer} wide>
      <div class="shop-hand-room">
        {order.value ? (
          <ul class="shop-minis shop-hand">
            {ids.slice(0, shown).map((id, place) => {
              const face = faces.get(id);
              const delay = { animationDelay: `${place < HAND ? place * 45 : 0}ms` };
              return (
                <li key={place} style={delay}>
                  {face && <Card face={face} size="small" />}
                </li>
              );
            })}
          </ul>
        ) : (
          <Waiting on={[order]} />
        )}
      </div>
    </Sheet>
  );
}

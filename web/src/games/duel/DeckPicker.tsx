import { Check, Layers } from "lucide-preact";
import type { ComponentProps, ComponentType } from "preact";
import { useState } from "preact/hooks";
import { recall, remember } from "../../connection";
import type { LoadoutProps } from "../../game";
import { Button } from "../../ui";
import { hasMessage, t } from "../../words";
import type { Choose } from "./decks/Choose";
import { SeatStrength } from "./decks/Strength";
import "../../shelf/parts/parts.css";

const SEATS_REMEMBERED = 8;

/** The lists last brought from this device, so that a rematch confirms them in one tap. */
function broughtLists(): [seat: string, kit: string][] {
  return recall("brought-decks", []);
}

export default function DeckPicker({ snapshot, table, person, bring }: LoadoutProps) {
  const [sheet, setSheet] = useState<{ Open: ComponentType<ComponentProps<typeof Choose>> }>();
  const { name = "", size = 0 } = (person.kit ?? {}) as { name?: string; size?: number };
  const isReadyDeck = hasMessage(`duel-deck-${name}`);
  const seat = `${snapshot.code} ${person.id}`;
  const known = isReadyDeck ? name : broughtLists().find(([other]) => other === seat)?.[1];
  const confirmed = person.ready || person.bot !== null;

  // Most tables never open it, so the builder's parts stay out of the game's own download.
  const choose = async () => setSheet({ Open: (await import("./decks/Choose")).Choose });
  async function confirm(kit: string) {
    await bring?.(kit);
    const others = broughtLists().filter(([other]) => other !== seat);
    remember("brought-decks", [[seat, kit], ...others].slice(0, SEATS_REMEMBERED));
    setSheet(undefined);
  }
  return (
    <div class="shop-kit" data-confirmed={confirmed}>
      <p>
        {confirmed ? <Check /> : <Layers />}
        <span>
          <b>
            <bdi>{isReadyDeck ? t(`duel-deck-${name}`) : name || t("shop-deck-untitled")}</bdi>
          </b>
          <small>
            {confirmed
              ? t("shop-card-count", { count: size })
              : t("shop-kit-unconfirmed", { count: size })}
          </small>
          <small class="shop-kit-strength">
            <SeatStrength {...{ snapshot, table, person }} />
          </small>
        </span>
      </p>
      {bring && (
        <span class="shop-buttons">
          <Button size="small" onClick={choose}>
            {t("shop-kit-change")}
          </Button>
          {!confirmed && (
            <Button size="small" kind="primary" onClick={() => (known ? confirm(known) : choose())}>
              {t("shop-kit-confirm")}
            </Button>
          )}
        </span>
      )}
      {sheet && bring && (
        <sheet.Open
          {...{ snapshot, table }}
          present={name}
          bring={confirm}
          onClose={() => setSheet(undefined)}
        />
      )}
    </div>
  );
}

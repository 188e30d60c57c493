import { Link2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { hasServer } from "../connection";
import { Button, Sheet } from "../ui";
import { t } from "../words";
import { isKeyKept, shelfKey } from "./key";
import { Remarks } from "./parts/Findings";
import { Link } from "./parts/Link";

/** Where the browser stores nothing, says so, and gives the only way back to the shelf. */
export function StorageWarning() {
  const [open, setOpen] = useState(false);
  if (isKeyKept() || !hasServer()) return null;
  return (
    <div class="stack shop-box">
      <div role="alert">
        <Remarks tone="problem" lines={[t("shop-shelf-not-kept")]} />
      </div>
      <Button size="small" icon={Link2} onClick={() => setOpen(true)}>
        {t("shop-shelf-link")}
      </Button>
      {open && (
        <Sheet title={t("shop-shelf-link")} onClose={() => setOpen(false)}>
          <p>{t("shop-shelf-link-how")}</p>
          <Link route={`decks/shelf/${shelfKey()}`} />
        </Sheet>
      )}
    </div>
  );
}

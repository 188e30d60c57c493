import { Copy } from "lucide-preact";
import { shareLink } from "../../connection";
import { Button, copyText, QrCode } from "../../ui";
import { t } from "../../words";
import "./parts.css";

/** A route of this page, for another device: as a QR code and as text. */
export function Link({ route }: { route: string }) {
  const link = shareLink(route);
  return (
    <div class="stack shop-link">
      <QrCode text={link} label={t("shop-link-qr")} />
      <input
        class="input"
        readOnly
        value={link}
        aria-label={t("shop-link")}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button kind="primary" icon={Copy} onClick={() => copyText(link)}>
        {t("shop-link-copy")}
      </Button>
    </div>
  );
}

import { Copy, Wifi } from "lucide-preact";
import { about, chooseAddress, sharedAddress, shareLink } from "../../connection";
import { useObserved } from "../../observable";
import { Button, copyText, QrCode, Select } from "../../ui";
import { t } from "../../words";

/** In ordinary letters' widths, which only a W exceeds. */
const WIDTH_OF_W = 1.3;

interface CodeProps {
  code: string;
  /** The code is a tournament's, and not a table's. */
  tournament?: boolean;
}

export function Code({ code, tournament }: CodeProps) {
  const width = [...code].reduce((sum, letter) => sum + (letter === "W" ? WIDTH_OF_W : 1), 0);
  return (
    <p class="code" translate={false} style={{ "--letters": width }}>
      <span class="sr-only">
        {t(tournament ? "tournament-code" : "invite-code", { letters: [...code].join(" ") })}
      </span>
      <span aria-hidden="true">{code}</span>
    </p>
  );
}

export function CopyLink({ link }: { link: string }) {
  return (
    <div class="copy-link">
      <span translate={false}>
        {link.slice(0, link.indexOf("#"))}
        <span>{link.slice(link.indexOf("#"))}</span>
      </span>
      <Button size="small" icon={Copy} onClick={() => copyText(link)}>
        {t("invite-copy")}
      </Button>
    </div>
  );
}

/** Three ways in: the QR code, the short code and the link. */
export function Invite({ code, tournament }: CodeProps) {
  const address = useObserved(sharedAddress);
  const addresses = [about().address, ...about().other_addresses];
  const link = shareLink(`${tournament ? "club" : "t"}/${code}`);
  return (
    <div class="invite">
      <div class="invite-ways">
        <div class="invite-qr">
          <QrCode text={link} label={t(tournament ? "tournament-qr" : "invite-qr")} />
        </div>
        <div class="invite-code">
          <p class="soft">{t("invite-scan")}</p>
          <Code code={code} tournament={tournament} />
        </div>
      </div>
      <CopyLink link={link} />
      {about().wifi_only && (
        <p class="invite-wifi">
          <Wifi />
          <span>{t("invite-wifi-only")}</span>
        </p>
      )}
      {addresses.length > 1 && (
        <Select
          label={t("invite-other-address")}
          value={address}
          onChange={chooseAddress}
          options={addresses.map((value) => ({ value, label: new URL(value).hostname }))}
        />
      )}
    </div>
  );
}

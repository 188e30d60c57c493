import { Signpost } from "lucide-preact";
import { LinkButton } from "../ui";
import { t } from "../words";

/** The way from a table back to the page that dealt it, labelled `origin-<page>`. */
export function OriginLink({ origin }: { origin: string }) {
  return (
    <LinkButton kind="primary" icon={Signpost} href={`#/${origin}`}>
      {t(`origin-${origin.split("/")[0]}`)}
    </LinkButton>
  );
}

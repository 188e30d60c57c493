import { t } from "../words";

/** The one line that the pocket app shows in place of what only a server can do. */
export function NeedsServer() {
  return <small class="soft">{t("pocket-needs-server")}</small>;
}

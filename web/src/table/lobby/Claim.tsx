import { useEffect, useState } from "preact/hooks";
import { claimSeat } from "../../connection/api";
import { go } from "../../route";
import { explain, LinkButton, Loading } from "../../ui";
import { Notice } from "../../ui/Notice";
import { t } from "../../words";

/** Where a hand-over link leads: it takes the seat, and goes on to the table. */
export function Claim({ code, secret }: { code: string; secret: string }) {
  const [refusal, setRefusal] = useState<unknown>();
  useEffect(() => {
    claimSeat(code, secret).then(() => go(`t/${code}`, { replace: true }), setRefusal);
  }, [code, secret]);
  if (!refusal) return <Loading />;
  return (
    <Notice title={t("claim-failed")} text={explain(refusal)}>
      <LinkButton kind="primary" href={`#/t/${code}`}>
        {t("claim-go-on")}
      </LinkButton>
    </Notice>
  );
}

import { Trash2 } from "lucide-preact";
import { Button, useObserved } from "../../ui";
import { t } from "../../words";
import { callJson } from "../api";
import { shelfKey } from "../key";
import { useLoaded } from "../parts/loaded";
import { deleteRecordings } from "./api";
import { unsent, voicesVersion } from "./state";

/** Recordings of rounds that never finished, so that no voice lies on a shelf unseen. */
export default function Bookless() {
  const load = () => callJson<string[]>("shelf/recordings");
  const { value: rounds = [] } = useLoaded(load, shelfKey(), useObserved(voicesVersion));
  const waiting = useObserved(unsent).length;
  const label = t("voices-delete-bookless");
  if (!(rounds.length || waiting)) return null;
  return (
    <section class="panel stack" aria-label={t("voices-manage")}>
      {waiting > 0 && <p>{t("voices-unsent", { count: waiting })}</p>}
      {rounds.length > 0 && (
        <>
          <p>{t("voices-bookless", { count: rounds.length })}</p>
          <Button kind="danger" icon={Trash2} onClick={() => deleteRecordings(label, rounds)}>
            {label}
          </Button>
        </>
      )}
    </section>
  );
}

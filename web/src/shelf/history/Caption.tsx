import { Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { Refused } from "../../connection";
import type { StoryPage } from "../../schemas/history";
import { Button, explain, Sheet, TextArea, toast } from "../../ui";
import { t } from "../../words";
import { change } from "../api";

const CAPTION_LENGTH = 600;

interface CaptionProps {
  /** The keepsake's id. */
  id: string;
  page: StoryPage;
}

interface Draft {
  text: string;
  /** The caption that stood there when the typing began. */
  base: string;
}

/** Words that were typed and not saved, so that Back or a stray tap loses none. */
const drafts = new Map<string, Draft>();

function CaptionSheet({ id, page, onClose }: CaptionProps & { onClose(): void }) {
  const path = `history/${id}/captions/${page.id}`;
  const [draft, show] = useState(drafts.get(path) ?? { text: page.caption, base: page.caption });
  const [error, setError] = useState<string | null>(null);
  function keep(changed: Draft) {
    drafts.set(path, changed);
    show(changed);
  }
  async function save() {
    try {
      const { caption } = await change<{ caption: string }>(path, { method: "PUT", json: draft });
      if (caption.length > draft.text.length) toast(t("history-caption-both"));
      drafts.delete(path);
      onClose();
    } catch (refusal) {
      // Its writer has now been told the other caption, so saving again replaces it.
      const other = refusal instanceof Refused && refusal.params.caption;
      if (typeof other === "string") keep({ ...draft, base: other });
      setError(explain(refusal));
    }
  }
  const footer = (
    <Button kind="primary" onClick={save}>
      {t("history-save")}
    </Button>
  );
  return (
    <Sheet title={page.heading || t("history-caption")} onClose={onClose} footer={footer}>
      <TextArea
        label={t("history-caption")}
        hint={t("history-caption-hint")}
        value={draft.text}
        error={error}
        rows={4}
        dir="auto"
        maxLength={CAPTION_LENGTH}
        autofocus
        onChange={(text) => keep({ ...draft, text })}
      />
    </Sheet>
  );
}

/** The way to add or mend one page's caption. */
export function CaptionButton({ id, page }: CaptionProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" size="small" icon={Pencil} onClick={() => setOpen(true)}>
        {t(page.caption ? "history-caption-mend" : "history-caption-add")}
      </Button>
      {open && <CaptionSheet id={id} page={page} onClose={() => setOpen(false)} />}
    </>
  );
}

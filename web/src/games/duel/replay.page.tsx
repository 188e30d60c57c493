import { FolderOpen } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { requestJson } from "../../connection";
import type { PageProps } from "../../game";
import type { Replay } from "../../schemas/replay";
import { explain, FileButton, Loading, Screen } from "../../ui";
import { t, useLanguage } from "../../words";
import { Fan } from "./howTo";
import { fromFile, fromShelf, fromTable, type Source } from "./replay/source";
import { Viewer } from "./replay/Viewer";

/**
 * `#/replay` opens a file, `#/replay/CODE/ROUND` a table's round, and `…/shelf/ID` a kept one.
 * With `/review` after it, the coach speaks first.
 */
export default function ReplayPage({ path: [code, round, part], start }: PageProps) {
  const language = useLanguage();
  const [file, setFile] = useState<File>();
  const [shown, setShown] = useState<{ replay: Replay; source: Source }>();
  const [problem, setProblem] = useState<string>();
  const kept = code === "shelf";
  const loading = Boolean(file ?? code) && !shown && !problem;

  useEffect(() => {
    const loaded = new AbortController();
    const { signal } = loaded;
    async function load() {
      const stored = () =>
        kept ? fromShelf(round ?? "", signal) : fromTable(code ?? "", round, signal);
      const source = file ? fromFile(file) : await stored();
      // As bytes, since a file that an editor has saved again may be in any encoding.
      const headers = { "Content-Type": "application/octet-stream" };
      const call = { method: "POST", body: source.saved, headers, signal };
      setShown({
        replay: await requestJson(`_page/duel/replay?language=${language}`, call),
        source,
      });
    }
    setShown(undefined);
    setProblem(undefined);
    if (file ?? code) load().catch((error) => signal.aborted || setProblem(explain(error)));
    return () => loaded.abort();
  }, [file, code, round, language]);

  const back = kept ? "#/shelf" : code ? `#/t/${code}` : "#/g/duel";
  if (shown) return <Viewer {...shown} {...{ back, start }} reviewsAtOnce={part === "review"} />;
  return (
    <Screen title={t("duel-replay-title")} back={back}>
      {loading ? (
        <Loading />
      ) : (
        <div class="panel stack duel-intro">
          <Fan ids={["sandman", "recurring-dream", "false-awakening"]} />
          <p>{t("duel-replay-intro")}</p>
          {problem && (
            <p class="field-error" role="alert">
              {problem}
            </p>
          )}
          <FileButton kind="primary" icon={FolderOpen} onFiles={([picked]) => setFile(picked)}>
            {t("duel-replay-open")}
          </FileButton>
        </div>
      )}
    </Screen>
  );
}

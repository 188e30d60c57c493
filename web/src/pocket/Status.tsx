// What the app has to say about itself: how far its start has come, and whether it can save.
import { Download, RotateCw } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../connection";
import { useRoute } from "../route";
import { Button, LinkButton, useObserved } from "../ui";
import { hasMessage, t, useLanguage } from "../words";
import type { Failure } from "./messages";
import { type PocketState, pocket } from "./state";
import "./status.css";

function Progress({ downloaded, started, wanted }: PocketState) {
  const downloading = downloaded < 1;
  if (!downloading && !wanted) return null;
  return (
    <label class="pocket-progress">
      <span>{downloading ? t("pocket-downloading") : t("pocket-starting")}</span>
      <progress value={downloading ? downloaded : started} />
    </label>
  );
}

const FAILURES: Record<string, () => string> = {
  displaced: () => t("pocket-displaced"),
  "in-use": () => t("pocket-in-use"),
  "database-newer": () => t("pocket-data-newer"),
  "database-damaged": () => t("pocket-data-damaged"),
};

function Stopped({ failure, full }: { failure: Failure; full: boolean }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const show = () => dialog.current?.showModal();
  useEffect(show, []);
  const text = FAILURES[failure.code]?.() ?? (full ? t("pocket-no-room") : t("pocket-stopped"));
  return (
    <dialog ref={dialog} class="pocket-stopped" aria-labelledby="pocket-why" onClose={show}>
      <img src="art/ui/owl.svg" alt="" />
      <p id="pocket-why">{text}</p>
      <Button kind="primary" icon={RotateCw} onClick={() => location.reload()}>
        {failure.code === "displaced" ? t("pocket-play-here") : t("pocket-try-again")}
      </Button>
    </dialog>
  );
}

function Warning({ text, urgent, onDone }: { text: string; urgent?: boolean; onDone(): void }) {
  return (
    <div class="pocket-warning" data-urgent={urgent} role={urgent ? "alert" : "status"}>
      <p>{text}</p>
      {/* biome-ignore lint/a11y: The link and the button inside take the taps and keys. */}
      <div onClick={onDone}>
        <LinkButton size="small" icon={Download} href="#/shelf">
          {t("pocket-export")}
        </LinkButton>
        <Button size="small" kind="quiet">
          {t("pocket-understood")}
        </Button>
      </div>
    </div>
  );
}

function Storage({ saving, unpromised, needsNetwork }: PocketState) {
  const atHome = !useRoute()[0];
  const [told, setTold] = useState<string[]>(recall("pocket-told", []));
  const done = (topic: string, forGood = false) => ({
    onDone() {
      setTold([...told, topic]);
      if (forGood) remember("pocket-told", [topic]);
    },
  });
  if (saving !== "saved" && !told.includes(saving)) {
    const text = saving === "full" ? t("pocket-full") : t("pocket-blocked");
    return <Warning urgent text={text} {...done(saving)} />;
  }
  if (!atHome || saving !== "saved") return null;
  if (needsNetwork && !told.includes("network")) {
    return <Warning text={t("pocket-needs-network")} {...done("network")} />;
  }
  if (!unpromised || told.includes("unpromised")) return null;
  return <Warning text={t("pocket-unpromised")} {...done("unpromised", true)} />;
}

export function Status() {
  useLanguage();
  const state = useObserved(pocket);
  if (!hasMessage("pocket-starting")) return null;
  if (state.failure) return <Stopped failure={state.failure} full={state.saving === "full"} />;
  return state.ready ? <Storage {...state} /> : <Progress {...state} />;
}

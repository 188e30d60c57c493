import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../words";
import { LinkButton } from "./Button";
import { classes } from "./classes";
import "./screen.css";

interface ScreenProps {
  title: string;
  /** Where the arrow leads, such as `#/g/duel`. */
  back?: string | null;
  /** Buttons at the end of the title's row. */
  actions?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = t("ui-title", { title });
  }, [title]);
}

/** The frame of a whole page: its `main`, its `h1` and the way back. */
export function Screen({ title, back = "#/", actions, class: extra, children }: ScreenProps) {
  useTitle(title);
  return (
    <main class={classes("screen", extra)}>
      <header class="screen-head">
        {back && <LinkButton kind="quiet" icon={ArrowLeft} href={back} label={t("ui-back")} />}
        <h1 tabIndex={-1}>{title}</h1>
        {actions}
      </header>
      {children}
    </main>
  );
}

export function Loading() {
  return (
    <div class="loading" role="status" aria-label={t("ui-loading")}>
      <i />
      <i />
      <i />
    </div>
  );
}

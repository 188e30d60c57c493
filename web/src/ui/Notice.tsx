import { House } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../words";
import { LinkButton } from "./Button";
import { useTitle } from "./Screen";

interface NoticeProps {
  title: string;
  text: string;
  children?: ComponentChildren;
}

/** A screen that has one thing to say, and always a way on. */
export function Notice({ title, text, children }: NoticeProps) {
  useTitle(title);
  return (
    <main class="centred">
      <img class="centred-picture" src="art/ui/owl.svg" alt="" />
      <h1 tabIndex={-1}>{title}</h1>
      <p class="soft">{text}</p>
      {children}
      <LinkButton kind={children ? "quiet" : "primary"} icon={House} href="#/">
        {t("app-home")}
      </LinkButton>
    </main>
  );
}

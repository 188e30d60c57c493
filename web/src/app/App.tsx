import { RotateCw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { readCode } from "../connection/api";
import { gameNames, PAGES, useLazy } from "../modules";
import { useRoute } from "../route";
import { Claim } from "../table/lobby/Claim";
import { Table } from "../table/Table";
import { Button, Loading } from "../ui";
import { Notice } from "../ui/Notice";
import { Questions } from "../ui/Sheet";
import { Toasts } from "../ui/toast";
import { t, useLanguage } from "../words";
import { Box } from "./home/Box";
import { Home } from "./home/Home";
import { start } from "./start";
import "./app.css";

function Page({ name, path }: { name: string; path: string[] }) {
  const Found = useLazy(PAGES.get(name));
  return Found ? <Found path={path} start={start} /> : <Loading />;
}

function Routed({ route }: { route: string[] }) {
  const [name, ...path] = route;
  const [subject = "", mode, key] = path;
  if (!name) return <Home />;
  if (name === "g" && gameNames().includes(subject)) return <Box game={subject} more={!!mode} />;
  if (name === "t" && readCode(subject)) {
    const code = readCode(subject);
    if (mode === "claim" && key) return <Claim key={key} code={code} secret={key} />;
    return <Table key={code} code={code} watching={mode === "tv"} />;
  }
  if (PAGES.has(name)) return <Page name={name} path={path} />;
  return <Notice title={t("app-lost-title")} text={t("app-lost")} />;
}

function Guarded({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary(console.error);
  if (!error) return children;
  return (
    <Notice title={t("app-broken-title")} text={t("ui-went-wrong")}>
      <Button kind="primary" icon={RotateCw} onClick={() => location.reload()}>
        {t("app-reload")}
      </Button>
    </Notice>
  );
}

export function App() {
  useLanguage();
  const route = useRoute();
  const place = route.slice(0, route[0] === "g" || route[0] === "t" ? 2 : 1).join("/");
  useEffect(() => void scrollTo(0, 0), [place]);
  return (
    <>
      <div class="sky" style={{ backgroundImage: "url(art/ui/stars.svg)" }}>
        <div style={{ backgroundImage: "url(art/ui/rooftops.svg)" }} />
      </div>
      <Guarded key={place}>
        <Routed route={route} />
      </Guarded>
      <Questions />
      <Toasts />
    </>
  );
}

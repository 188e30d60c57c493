import { negotiateLanguages } from "@fluent/langneg";
import { useEffect, useState } from "preact/hooks";
import { about, recall, remember, request } from "../../connection";
import { extendCatalogue, hasMessage, setCatalogue, useLanguage } from "../../words";

const RETRY_MS = 2000;

/** The further parts of the catalogue that screens are showing. */
const partsInUse = new Set<string>();

async function fetchWords(code: string, part = ""): Promise<string> {
  return (await request(`_page/words/${code}${part && `?part=${part}`}`)).text();
}

/** This device's own choice, or else the first of the browser's languages that we speak. */
export function preferredLanguage(): string {
  const wanted = [recall("language", ""), ...navigator.languages].filter(Boolean);
  return (
    negotiateLanguages(wanted, Object.keys(about().languages), { defaultLocale: "en" })[0] ?? "en"
  );
}

export async function loadLanguage(code: string): Promise<void> {
  const sources = await Promise.all(["", ...partsInUse].map((part) => fetchWords(code, part)));
  document.documentElement.lang = code;
  setCatalogue(code, sources.join("\n"));
}

/**
 * Fetches a part of the catalogue that is too large for every page to start with, and keeps trying
 * while the network is down. It is true once `sample`, any message of that part, can be said.
 */
export function useCataloguePart(part: string, sample: string): boolean {
  const code = useLanguage();
  const [tries, setTries] = useState(0);
  const loaded = hasMessage(sample);
  useEffect(() => {
    partsInUse.add(part);
    return () => void partsInUse.delete(part);
  }, [part]);
  useEffect(() => {
    if (loaded) return;
    let timer = 0;
    const lookAgain = () => setTries(tries + 1);
    fetchWords(code, part).then(
      (source) => {
        extendCatalogue(code, source);
        if (hasMessage(sample)) lookAgain();
        else timer = window.setTimeout(lookAgain, RETRY_MS);
      },
      () => {
        timer = window.setTimeout(lookAgain, RETRY_MS);
      },
    );
    return () => clearTimeout(timer);
  }, [code, part, loaded, tries]);
  return loaded;
}

export async function chooseLanguage(code: string): Promise<void> {
  await loadLanguage(code);
  remember("language", code);
}

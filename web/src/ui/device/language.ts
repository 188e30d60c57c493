import { negotiateLanguages } from "@fluent/langneg";
import { about, recall, remember, request } from "../../connection";
import { setCatalogue } from "../../words";

/** This device's own choice, or else the first of the browser's languages that we speak. */
export function preferredLanguage(): string {
  const wanted = [recall("language", ""), ...navigator.languages].filter(Boolean);
  return (
    negotiateLanguages(wanted, Object.keys(about().languages), { defaultLocale: "en" })[0] ?? "en"
  );
}

export async function loadLanguage(code: string): Promise<void> {
  const source = await (await request(`_page/words/${code}`)).text();
  document.documentElement.lang = code;
  setCatalogue(code, source);
}

export async function chooseLanguage(code: string): Promise<void> {
  await loadLanguage(code);
  remember("language", code);
}

// Every word on the page comes from the catalogue that Python reads too.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { Observable, useObserved } from "./observable";
import type { Message } from "./schemas/engine";

export type Params = Record<string, string | number | Message>;

const catalogue = new Observable(new FluentBundle("en"));

/** The code of the language on screen, such as "fr". */
export function language(): string {
  return catalogue.value.locales[0] ?? "en";
}

/** The whole page redraws on a change of language; this is for the dependencies of an effect. */
export function useLanguage(): string {
  useObserved(catalogue);
  return language();
}

export function setCatalogue(code: string, source: string): void {
  const bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  catalogue.set(bundle);
}

/** Adds a part of the catalogue that was fetched later, unless the language has changed since. */
export function extendCatalogue(code: string, source: string): void {
  if (code === language()) catalogue.value.addResource(new FluentResource(source));
}

export function hasMessage(id: string): boolean {
  return catalogue.value.hasMessage(id);
}

/** A message, or its attribute as `id.attribute`. */
export function t(id: string, params: Params = {}): string {
  const [name = "", attribute] = id.split(".");
  const message = catalogue.value.getMessage(name);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (pattern == null) {
    console.error(`Missing message: ${id}`);
    return "…";
  }
  const values = Object.entries(params).map(([key, value]) => [
    key,
    typeof value === "object" ? say(value) : value,
  ]);
  const errors: Error[] = [];
  const text = catalogue.value.formatPattern(pattern, Object.fromEntries(values), errors);
  if (errors.length) console.error(`Broken message: ${id}: ${errors[0]}`);
  return text;
}

/** The server's words in this device's language. A person's own text stays as it is. */
export function say(words: Message | string): string {
  return typeof words === "string" ? words : t(words.id, words.params);
}

/** "Ana, Ben and Cleo", or with "or". */
export function list(items: string[], joiner: "and" | "or" = "and"): string {
  const type = joiner === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat(language(), { type }).format(items);
}

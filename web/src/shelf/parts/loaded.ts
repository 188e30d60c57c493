import { useEffect, useState } from "preact/hooks";
import { useLanguage } from "../../words";

export interface Loaded<T> {
  value?: T;
  error?: unknown;
  /** The value is from before the latest change. */
  stale: boolean;
  retry(): void;
}

interface Answer<T> {
  subject: unknown;
  asked: unknown[];
  value?: T;
  error?: unknown;
}

/**
 * Loads again whenever `subject` or `version` changes. An old value stays on show through a new
 * `version`, but never for another `subject`. The signal tells `load` that nobody waits any more.
 */
export function useLoaded<T>(
  load: ((signal: AbortSignal) => Promise<T>) | null,
  subject: unknown,
  version: unknown = null,
  delayMs = 0,
): Loaded<T> {
  const [answer, setAnswer] = useState<Answer<T>>();
  const [tries, setTries] = useState(0);
  const asked = [subject, version, useLanguage(), tries, load === null];
  useEffect(() => {
    if (!load) return;
    let wanted = true;
    const loading = new AbortController();
    const timer = setTimeout(() => {
      load(loading.signal).then(
        (value) => wanted && setAnswer({ subject, asked, value }),
        (error) => wanted && setAnswer((old) => ({ ...kept(old, subject), subject, asked, error })),
      );
    }, delayMs);
    return () => {
      wanted = false;
      loading.abort();
      clearTimeout(timer);
    };
  }, asked);
  const present = load ? kept(answer, subject) : undefined;
  const stale = !present?.asked.every((part, index) => part === asked[index]);
  return {
    value: present?.value,
    error: stale ? undefined : present?.error,
    stale,
    retry: () => setTries(tries + 1),
  };
}

function kept<T>(answer: Answer<T> | undefined, subject: unknown): Answer<T> | undefined {
  return answer?.subject === subject ? answer : undefined;
}

// What the screens know of the outbox, which loads only on a device that has recorded.
import { Observable } from "../../observable";

export const UNSENT_KEY = "unsent-voices";

/** The book of each recorded page that waits on this device. */
export const unsent = new Observable<string[]>([]);

export const voicesVersion = new Observable(0);

/** Makes whatever shows a book's recordings fetch them again. */
export function reloadVoices(): void {
  voicesVersion.set(voicesVersion.value + 1);
}

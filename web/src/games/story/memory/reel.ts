// Shows played cards one by one, so that none is covered before it was seen.
import type { ToldCard } from "../../../schemas/story";
import type { PileName } from "../table";

const SHOW_MS = 2000;
const MOST_BEHIND_MS = 6000;

export class Reel {
  /** The card that each pile shows, over the one that it has just covered. */
  shown: Partial<Record<PileName, ToldCard[]>> = {};
  latest: ToldCard | null = null;
  waiting: { card: ToldCard; arrived: number }[] = [];
  private shownAt = -Infinity;
  private newest: Partial<Record<PileName, number>> = {};

  /** Cards that lay there before this screen opened need no showing. */
  constructor(tops: ToldCard[]) {
    for (const card of tops) {
      this.shown[card.pile] = [card];
      this.newest[card.pile] = card.position;
    }
  }

  add(card: ToldCard, now: number): void {
    if (card.position <= (this.newest[card.pile] ?? -1)) return;
    this.newest[card.pile] = card.position;
    this.waiting.push({ card, arrived: now });
  }

  /** When the latest card has had its time: less of it, if the others would fall too far behind. */
  get due(): number {
    const shares = this.waiting.map(
      ({ arrived }, ahead) => (arrived + MOST_BEHIND_MS - this.shownAt) / (ahead + 1),
    );
    return this.shownAt + Math.max(0, Math.min(SHOW_MS, ...shares));
  }

  /** Puts the next card on its pile, if its time has come. */
  advance(now: number): void {
    // A page that was frozen, as in a hidden tab, does not replay what it missed.
    while (now - (this.waiting[1]?.arrived ?? now) > 2 * MOST_BEHIND_MS) this.waiting.shift();
    const next = now >= this.due ? this.waiting.shift() : undefined;
    if (!next) return;
    const { card } = next;
    this.shown[card.pile] = [...(this.shown[card.pile] ?? []).slice(-1), card];
    this.latest = card;
    this.shownAt = now;
  }

  /** Time in which the cards were hidden does not count as showing them. */
  resume(now: number): void {
    if (!this.waiting.length) return;
    this.shownAt = now;
    for (const entry of this.waiting) entry.arrived = now;
  }

  busy(now: number): boolean {
    return this.waiting.length > 0 || now < this.due;
  }
}

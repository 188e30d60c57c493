import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BedtimeEvent } from "../../schemas/bedtime";
import {
  announce,
  Loading,
  playSound,
  stopSounds,
  stopSpeaking,
  useCataloguePart,
  useNewEvents,
} from "../../ui";
import { t } from "../../words";
import { Beds } from "./book/Beds";
import { Book } from "./book/Book";
import { Ending, endingIsDue } from "./book/Ending";
import { noteNightPlayed } from "./device";
import { GrownUp } from "./GrownUp";
import { type Night, type NightProps, type Offer, offersOf } from "./night";
import { Bag } from "./race/Bag";
import { type Journey, journeyOf, Reveal } from "./race/Reveal";
import { Row } from "./race/Row";
import { Deed, Spare } from "./race/Shown";
import { Sleepers, Wishes } from "./race/Sleepers";
import { SOUNDS } from "./sounds";
import { murmur, newsOf } from "./voice";
import "./board.css";
import "./race/race.css";

const REST_MS = 1000;

export function Board(props: NightProps) {
  const { snapshot, local } = props;
  const [journey, setJourney] = useState<Journey | null>(null);
  const [endingRead, setEndingRead] = useState(false);
  const { resting, rest, play } = useCalmTaps(props.send);
  const isBot = (seat: number) => snapshot.people.some((one) => one.seat === seat && one.bot);
  const isAway = (seat: number) =>
    !isBot(seat) && snapshot.people.some((one) => one.seat === seat && one.away);
  const speaksFor = (seat: number) =>
    local.some((one) => one.seat === seat) ||
    ((isBot(seat) || isAway(seat)) && props.playAgain !== null);

  const lastView = useRef(snapshot.view);
  useNewEvents(snapshot.events, (fresh) => {
    // A friend who tucks in on another phone reveals nothing here.
    if (fresh.some(({ type }) => type !== "tucked")) rest();
    const latest = fresh.flatMap((event) => journeyOf(event, lastView.current)).at(-1);
    if (latest && !snapshot.outcome) setJourney(latest);
    for (const event of fresh) {
      const news = newsOf(event, snapshot.view);
      announce(news);
      if (event.type === "drew" && speaksFor(event.seat)) murmur(news);
      sound(event);
    }
  });
  useLayoutEffect(() => {
    lastView.current = snapshot.view;
  });
  useSteadyScreen();
  const hasTales = useCataloguePart("tales", "tale-goodnight");

  const offers = offersOf([snapshot, ...local]);
  const night: Night = {
    view: journey?.before ?? snapshot.view,
    offers: journey ? [] : offers,
    ...{ resting, play, isBot, isAway, speaksFor },
  };
  const { view } = night;
  const pace = Number(snapshot.options.pace);
  const reveal = journey && (
    <Reveal key={journey.n} journey={journey} pace={pace} onLanded={() => setJourney(null)} />
  );
  const inBed = view.phase === "tuck" || view.phase === "asleep";
  const seats = local.flatMap(({ seat }) => seat ?? []);
  const endingDue = !endingRead && endingIsDue(view, seats);
  const closeBook = () => {
    setEndingRead(true);
    rest();
  };
  return (
    <section class="bed" data-phase={view.phase} aria-label={t("game-bedtime")}>
      <h2 class="sr-only">{t(`bedtime-phase-${view.phase}`)}</h2>
      {!inBed && <Row view={view} />}
      {!hasTales && (endingDue || view.phase === "story") ? (
        <Loading />
      ) : view.book && endingDue ? (
        <Ending night={night} book={view.book} onClose={seats.length ? closeBook : null} />
      ) : inBed ? (
        <Beds night={night} />
      ) : view.book ? (
        <Book night={night} book={view.book} />
      ) : (
        <div class="bed-race">
          <Wishes view={view} />
          <div class="bed-stage">{reveal ?? <Stage night={night} />}</div>
          <Sleepers night={night} />
        </div>
      )}
      <GrownUp {...props} offers={offers} />
    </section>
  );
}

function Stage({ night }: { night: Night }) {
  const { phase, shown, turn } = night.view;
  if (!shown) return <Bag key={turn} night={night} />;
  return phase === "give" ? (
    <Spare night={night} tile={shown} />
  ) : (
    <Deed night={night} tile={shown} />
  );
}

function sound({ type }: BedtimeEvent): void {
  if (type === "drew" || type === "let_go") playSound(SOUNDS.pull);
  if (type === "told") stopSpeaking();
  if (type === "tucked") playSound(SOUNDS.tuck);
  if (type === "lights_out") {
    stopSounds();
    playSound(SOUNDS.lullaby);
    murmur(t("bedtime-goodnight"));
  }
}

/** One move at a time, and none for a second after a move or a reveal. */
function useCalmTaps(send: NightProps["send"]) {
  const [, redraw] = useState({});
  const calm = useRef({ timer: 0, sending: false }).current;
  useLayoutEffect(() => {
    // The second half of a double tap on Go must not draw a tile.
    rest();
    return () => clearTimeout(calm.timer);
  }, []);

  function rest() {
    clearTimeout(calm.timer);
    calm.timer = window.setTimeout(() => {
      calm.timer = 0;
      redraw({});
    }, REST_MS);
    redraw({});
  }

  async function play(offer: Offer | undefined) {
    if (!offer || calm.timer || calm.sending) return;
    calm.sending = true;
    rest();
    await send(offer.action, offer.seat ?? undefined);
    calm.sending = false;
    redraw({});
  }

  return { resting: calm.timer !== 0 || calm.sending, rest, play };
}

/** No long-press menu, and no pinch on Safari, which zooms whatever `touch-action` says. */
function useSteadyScreen(): void {
  useEffect(() => {
    noteNightPlayed();
    const leaving = new AbortController();
    for (const type of ["contextmenu", "gesturestart"]) {
      const ignore = (event: Event) =>
        (event.target as Element).closest?.("dialog") ?? event.preventDefault();
      document.addEventListener(type, ignore, { signal: leaving.signal });
    }
    return () => {
      leaving.abort();
      stopSpeaking();
    };
  }, []);
}

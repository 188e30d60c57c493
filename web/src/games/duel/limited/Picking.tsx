// A pick takes two taps, one to choose and one to take, so a double tap cannot reach the next pack.
import { FastForward, Hand, Timer, ZoomIn } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CardFace } from "../../../schemas/duel";
import type { LimitedAction, LimitedView, OwnCards } from "../../../schemas/limited";
import { announce, ask, Button, clockText, IconButton, playSound, useCountdown } from "../../../ui";
import { t } from "../../../words";
import { Card, CardBack, type Faces, faceIn } from "../cards";
import { CardSheet } from "../catalogue/CardSheet";
import { inKindOrder } from "../catalogue/filter";
import { Contents } from "../decks/Contents";
import { countsOf } from "../decks/deck";

const HURRY_SECONDS = 5;

interface PickingProps {
  stage: LimitedView;
  own: OwnCards;
  faces: Faces;
  send(action: LimitedAction): Promise<void>;
  now(): number;
  /** The pod. */
  children: ComponentChildren;
}

function Countdown({ deadline, now }: { deadline: number | null; now(): number }) {
  const seconds = useCountdown(deadline, now);
  if (seconds === null) return null;
  return (
    <b role="timer" aria-label={t("limited-timer")} data-hurry={seconds <= HURRY_SECONDS}>
      <Timer /> {clockText(seconds)}
    </b>
  );
}

export function Picking({ stage, own, faces, send, now, children }: PickingProps) {
  const picked = own.cards.length;
  const [choice, choose] = useState<{ picked: number; face: CardFace }>();
  const [open, setOpen] = useState<CardFace | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(picked);
  const chosen = choice?.picked === picked ? choice.face : null;
  const pack = [...new Set(own.pack)].map((id) => faceIn(faces, id)).sort(inKindOrder);
  const held = countsOf(own.cards);

  useLayoutEffect(() => {
    if (shown.current === picked) return;
    shown.current = picked;
    playSound("card");
    announce(t("limited-took", { card: faceIn(faces, own.cards.at(-1) ?? "").name }));
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [picked]);

  async function leaveToBot() {
    const question = { title: t("limited-auto.title"), text: t("limited-auto.text") };
    if (await ask({ ...question, yes: t("limited-auto") })) await send({ type: "auto_pick" });
  }

  return (
    <div class="limited-picking">
      <section class="stack" aria-labelledby="limited-pick">
        <h2 id="limited-pick" ref={heading} tabIndex={-1}>
          {t("limited-pick-of", {
            pack: Math.floor(picked / stage.pack_size) + 1,
            packs: stage.packs,
            pick: (picked % stage.pack_size) + 1,
          })}
        </h2>
        {children}
        <p role="status" class={pack.length ? "sr-only" : "limited-waiting"}>
          {!pack.length && <CardBack />}
          {pack.length ? t("shop-card-count", { count: own.pack.length }) : t("limited-waiting")}
        </p>
        {pack.length > 0 && (
          <>
            <ul key={picked} class="shop-grid limited-pack" aria-label={t("limited-pack")}>
              {pack.map((face) => (
                <li key={face.id}>
                  <button
                    type="button"
                    class="shop-card"
                    aria-pressed={face.id === chosen?.id}
                    onClick={() => choose({ picked, face })}
                  >
                    <Card face={face} />
                    {held[face.id] && (
                      <small>{t("limited-held", { count: held[face.id] ?? 0 })}</small>
                    )}
                  </button>
                </li>
              ))}
            </ul>
            <footer class="limited-dock">
              <Countdown deadline={own.deadline} now={now} />
              {chosen && (
                <IconButton
                  icon={ZoomIn}
                  label={t("limited-look")}
                  onClick={() => setOpen(chosen)}
                />
              )}
              <Button
                kind="primary"
                icon={Hand}
                disabled={!chosen}
                onClick={() => chosen && send({ type: "pick", card: chosen.id, picked })}
              >
                {chosen ? t("limited-take", { card: chosen.name }) : t("limited-choose")}
              </Button>
            </footer>
          </>
        )}
      </section>
      <section class="panel stack" aria-labelledby="limited-picks">
        <h2 id="limited-picks">
          {t("limited-picks")} <small>{picked}</small>
        </h2>
        {!picked && <p class="soft">{t("limited-tip")}</p>}
        <Contents cards={held} faces={faces} onOpen={setOpen} />
        <Button size="small" icon={FastForward} onClick={leaveToBot}>
          {t("limited-auto")}
        </Button>
      </section>
      {open && <CardSheet face={open} faces={faces} onOpen={setOpen} />}
    </div>
  );
}

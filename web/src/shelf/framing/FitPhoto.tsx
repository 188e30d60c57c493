// Fitting a photo to its card's frame, by dragging, pinching, buttons or the keyboard.
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Crop, Expand, Shrink } from "lucide-preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { announce, Button, IconButton, Sheet } from "../../ui";
import { t } from "../../words";
import { call, change } from "../api";
import { clamp, type Fit, type Frame, filling, moved, sizeIn } from "./fit";
import "./framing.css";

/** How far past filling the frame a photo can be enlarged. */
const MOST_ZOOM = 3;
const STEP = 0.05;
const MOVES = [
  { key: "ArrowLeft", way: "left", icon: ArrowLeft, dx: -STEP, dy: 0 },
  { key: "ArrowUp", way: "up", icon: ArrowUp, dx: 0, dy: -STEP },
  { key: "ArrowDown", way: "down", icon: ArrowDown, dx: 0, dy: STEP },
  { key: "ArrowRight", way: "right", icon: ArrowRight, dx: STEP, dy: 0 },
];

interface Photo {
  src: string;
  width: number;
  height: number;
  backdrop: string;
  fit: Fit | null;
}

interface FitPhotoProps {
  frame: Frame;
  /** The address of a picture on this shelf. */
  url: string;
  /** Given, the button is an icon that names this picture. */
  title?: string;
  onFitted?(url: string): void;
}

/** A button that opens the whole photo, to be fitted and saved. */
export function FitPhoto({ frame, url, title, onFitted }: FitPhotoProps) {
  const [photo, setPhoto] = useState<Photo | null>(null);
  const query = new URLSearchParams({ url });
  useEffect(() => () => void (photo && URL.revokeObjectURL(photo.src)), [photo]);

  async function open() {
    const answer = await call(`shelf/framing/whole?${query}`);
    const facts = JSON.parse(answer.headers.get("Nightstand-Photo") ?? "{}");
    setPhoto({ ...facts, src: URL.createObjectURL(await answer.blob()) });
  }

  async function save(fit: Fit) {
    const init = { method: "PUT", json: fit };
    const saved = await change<{ url: string }>(`framing/${frame.name}?${query}`, init);
    setPhoto(null);
    onFitted?.(saved.url);
  }

  return (
    <>
      {title === undefined ? (
        <Button icon={Crop} onClick={open}>
          {t("framing-title")}
        </Button>
      ) : (
        <IconButton
          kind="plain"
          class="shop-fit"
          icon={Crop}
          label={t("framing-open", { name: title })}
          onClick={open}
        />
      )}
      {photo && (
        <FitSheet frame={frame} photo={photo} onSave={save} onClose={() => setPhoto(null)} />
      )}
    </>
  );
}

interface FitSheetProps {
  frame: Frame;
  photo: Photo;
  onSave(fit: Fit): Promise<void>;
  onClose(): void;
}

function FitSheet({ frame, photo, onSave, onClose }: FitSheetProps) {
  const aspect = photo.width / photo.height;
  const filled = filling(frame, aspect);
  const most = filled.zoom * MOST_ZOOM;
  const [fit, setFit] = useState(photo.fit ?? filled);
  const [width, height] = sizeIn(frame, aspect, fit.zoom);
  const hint = useId();

  const move = (dx: number, dy: number) =>
    setFit((old) => moved(old, sizeIn(frame, aspect, old.zoom), dx, dy));
  const enlarge = (by: number) =>
    setFit((old) => ({ ...old, zoom: clamp(old.zoom * by, 1, most) }));
  const gestures = useGestures(move, enlarge);

  function show(next: Fit) {
    setFit(next);
    const [across, down] = sizeIn(frame, aspect, next.zoom);
    const percent = (share: number) => Math.round(share * 100);
    const seen = percent(1 / (Math.max(1, across) * Math.max(1, down)));
    announce(t("framing-place", { seen, x: percent(next.x), y: percent(next.y) }));
  }

  function step({ dx, dy }: { dx: number; dy: number }) {
    show(moved(fit, [width, height], dx, dy));
  }

  function onKeyDown(event: KeyboardEvent) {
    const pressed = MOVES.find(({ key }) => key === event.key);
    if (!pressed) return;
    event.preventDefault();
    step(pressed);
  }

  const footer = (
    <Button kind="primary" onClick={() => onSave(fit)}>
      {t("framing-save")}
    </Button>
  );
  const place = {
    width: `${width * 100}%`,
    height: `${height * 100}%`,
    left: `${(1 - width) * fit.x * 100}%`,
    top: `${(1 - height) * fit.y * 100}%`,
  };
  return (
    <Sheet title={t("framing-title")} onClose={onClose} footer={footer}>
      <div class="framing-stage">
        <div
          class="framing-frame"
          role="application"
          aria-label={t("framing-frame")}
          aria-describedby={hint}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move the photo
          tabIndex={0}
          style={{ "--aspect": frame.aspect, background: photo.backdrop }}
          onKeyDown={onKeyDown}
          {...gestures}
        >
          <img src={photo.src} alt="" style={place} />
        </div>
      </div>
      <small id={hint} class="soft">
        {t("framing-hint")}
      </small>
      <div class="framing-row">
        <Button icon={Shrink} onClick={() => show({ zoom: 1, x: 0.5, y: 0.5 })}>
          {t("framing-whole")}
        </Button>
        <Button icon={Expand} onClick={() => show(filled)}>
          {t("framing-fill")}
        </Button>
      </div>
      <label class="framing-row">
        {t("framing-size")}
        <input
          type="range"
          min={0}
          max={50}
          value={Math.round((50 * Math.log(fit.zoom)) / Math.log(most))}
          aria-valuetext={`${Math.round(fit.zoom * 100)}%`}
          onInput={({ currentTarget }) =>
            setFit({ ...fit, zoom: most ** (currentTarget.valueAsNumber / 50) })
          }
        />
      </label>
      <div class="framing-row">
        {MOVES.map((one) => (
          <IconButton
            key={one.way}
            kind="plain"
            icon={one.icon}
            label={t(`framing-move-${one.way}`)}
            onClick={() => step(one)}
          />
        ))}
      </div>
    </Sheet>
  );
}

/** Props for the frame: fingers drag the photo, by shares of the frame, and two also pinch it. */
function useGestures(move: (dx: number, dy: number) => void, enlarge: (by: number) => void) {
  const fingers = useRef(new Map<number, PointerEvent>()).current;
  const lift = ({ pointerId }: PointerEvent) => void fingers.delete(pointerId);
  const apart = (a: PointerEvent, b: PointerEvent) =>
    Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, event);
    },
    onPointerMove(event: PointerEvent) {
      const before = fingers.get(event.pointerId);
      if (!before) return;
      const other = [...fingers.values()].find((one) => one !== before);
      fingers.set(event.pointerId, event);
      const { width, height } = (event.currentTarget as Element).getBoundingClientRect();
      if (other) enlarge(apart(event, other) / apart(before, other));
      move(
        (event.clientX - before.clientX) / width / fingers.size,
        (event.clientY - before.clientY) / height / fingers.size,
      );
    },
    onPointerUp: lift,
    onPointerCancel: lift,
  };
}

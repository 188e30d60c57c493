// `Photo` of nightstand/pocket/browser.py: the browser decodes and scales where a server has Pillow.
import { bytesOf, type PyProxy } from "./pyodide";

const JPEG_QUALITY = 0.85;
const SAMPLE = 16;

function canvasOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d");
  if (!context) throw new Error("There is no canvas");
  context.imageSmoothingQuality = "high";
  return context;
}

class Photo {
  readonly width: number;
  readonly height: number;
  #bitmap: ImageBitmap;

  constructor(bitmap: ImageBitmap) {
    this.#bitmap = bitmap;
    this.width = bitmap.width;
    this.height = bitmap.height;
  }

  backdrop(): string {
    const context = canvasOf(SAMPLE, SAMPLE);
    context.drawImage(this.#bitmap, 0, 0, SAMPLE, SAMPLE);
    const { data } = context.getImageData(0, 0, SAMPLE, SAMPLE);
    const onEdge = (place: number) => place % (SAMPLE - 1) === 0;
    const edge = [...Array(SAMPLE * SAMPLE).keys()].filter(
      (pixel) => onEdge(pixel % SAMPLE) || onEdge(Math.floor(pixel / SAMPLE)),
    );
    const levels = [0, 1, 2].map((channel) => {
      const sum = edge.reduce((total, pixel) => total + (data[4 * pixel + channel] ?? 0), 0);
      return Math.round(sum / edge.length).toString(16);
    });
    return `#${levels.map((level) => level.padStart(2, "0")).join("")}`;
  }

  async draw(width: number, height: number, paper: string, ...edges: number[]) {
    const [left = 0, top = 0, right = 0, bottom = 0, x0 = 0, y0 = 0, x1 = 0, y1 = 0] = edges;
    const context = canvasOf(width, height);
    context.fillStyle = paper;
    context.fillRect(0, 0, width, height);
    context.drawImage(
      this.#bitmap,
      left,
      top,
      right - left,
      bottom - top,
      x0,
      y0,
      x1 - x0,
      y1 - y0,
    );
    const jpeg = await context.canvas.convertToBlob({ type: "image/jpeg", quality: JPEG_QUALITY });
    return new Uint8Array(await jpeg.arrayBuffer());
  }

  close(): void {
    this.#bitmap.close();
  }
}

/** Undefined, which is Python's None, if the file is no picture that this browser reads. */
export function decode(data: PyProxy): Promise<Photo | undefined> {
  return createImageBitmap(new Blob([bytesOf(data)])).then(
    (bitmap) => new Photo(bitmap),
    () => undefined,
  );
}

import type { Frame } from "../../../shelf/framing/fit";

/** The window for a photo on a duel card. */
export const PHOTO_FRAME: Frame = { name: "duel", aspect: 1024 / 701, down: 0.38 };

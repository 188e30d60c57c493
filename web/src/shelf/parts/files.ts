/** A name that every system takes for a file. */
export function fileName(name: string, extension: string): string {
  return `${name.replace(/[^\p{L}\p{N}]+/gu, " ").trim() || "nightstand"}.${extension}`;
}

/** As `fileName`, with today's date, so that one copy is told from the next. */
export function datedFileName(name: string, extension: string): string {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return fileName(name, extension).replace(/(?=\.)/, ` ${day}`);
}

/** A file's name, as a first name for what is in it. */
export function stemOf(file: File, length: number): string {
  return [...file.name.replace(/\.[^.]*$/, "").replaceAll("_", " ")].slice(0, length).join("");
}

/** HEIC goes by its endings, since Windows may know no type for it. */
export const PICTURE_TYPES =
  "image/jpeg,image/png,image/webp,image/avif,image/gif,image/bmp,.heic,.heif";

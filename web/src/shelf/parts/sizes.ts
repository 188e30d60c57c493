import { language } from "../../words";

/** "12 kB", "3.4 MB" or "1.2 GB", in the language on screen. */
export function sizeText(bytes: number): string {
  const [unit, per] =
    bytes < 1e6 ? ["kilobyte", 1e3] : bytes < 1e9 ? ["megabyte", 1e6] : ["gigabyte", 1e9];
  const format = { style: "unit", unit, maximumFractionDigits: 1 } as const;
  return new Intl.NumberFormat(language(), format).format(Math.ceil((10 * bytes) / per) / 10);
}

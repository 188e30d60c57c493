import { Bot, Moon } from "lucide-preact";
import { classes } from "./classes";
import "./avatar.css";

const COLOURS = [
  "#ffcf70",
  "#8fd0ff",
  "#ff9fb8",
  "#8be3b4",
  "#c3aeff",
  "#ffab7a",
  "#7fe0e0",
  "#e2e58a",
];

/** The colour that stands for a seat everywhere. Dark text reads well on each. */
export function seatColour(seat: number | null): string {
  return (seat !== null && COLOURS[seat % COLOURS.length]) || "#b4b0d4";
}

interface AvatarProps {
  name: string;
  seat: number | null;
  bot?: unknown;
  away?: boolean;
  /** Any CSS length. */
  size?: string;
}

/** Decoration only: write the name beside it. */
export function Avatar({ name, seat, bot, away, size = "2.5rem" }: AvatarProps) {
  return (
    <span
      class={classes("avatar", away && "avatar-away")}
      style={{ fontSize: size, backgroundColor: seatColour(seat) }}
      aria-hidden="true"
    >
      {bot ? <Bot /> : <span data-initial={[...name.trim()][0]?.toLocaleUpperCase()} />}
      {away && <Moon class="avatar-moon" />}
    </span>
  );
}

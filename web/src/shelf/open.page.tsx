import type { PageProps } from "../game";
import { TakeShelf } from "./Moving";

/** `#/open/<key>`: where a link from the host leads. */
export default function OpenPage({ path: [secret = ""] }: PageProps) {
  return <TakeShelf key={secret} secret={secret} next="shelf" />;
}

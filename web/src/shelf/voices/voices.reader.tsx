// What recordings add to the bookshelf's reader.
import type { ReaderExtra } from "../history/module";
import { PageVoice } from "./PageVoice";
import { SaveHtmlBook } from "./SaveHtmlBook";

export default {
  Page: ({ keepsake: { id, book }, page, turn }) => (
    <PageVoice
      book={id}
      pages={book?.pages.map((each) => each.id) ?? []}
      page={page.id}
      turn={turn}
    />
  ),
  Actions: ({ keepsake: { id, book } }) => <SaveHtmlBook book={id} title={book?.title ?? ""} />,
} satisfies ReaderExtra;

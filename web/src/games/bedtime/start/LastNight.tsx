import { BookHeart } from "lucide-preact";
import { useKeepsakes, useRoom } from "../../../shelf/history/api";
import { FullNotice } from "../../../shelf/history/Room";
import { LinkButton } from "../../../ui";
import { t } from "../../../words";

/** One tap to the first page of the shelf's latest night. It also says when the shelf is full. */
export function LastNight() {
  const [night] = useKeepsakes(["bedtime"], 1).value ?? [];
  return (
    <>
      {night && (
        <LinkButton icon={BookHeart} href={`#/shelf/book/${night.id}/1/bedtime`}>
          {t("history-last-night")}
        </LinkButton>
      )}
      <FullNotice room={useRoom()} />
    </>
  );
}

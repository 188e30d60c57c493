import { Ellipsis } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { PersonView } from "../../schemas/tables";
import { Avatar, IconButton } from "../../ui";
import { t } from "../../words";
import type { Sitting } from "../sitting";
import { manageable, PersonSheet } from "./PersonSheet";
import { isBot } from "./people";

function tagsOf({ ours, snapshot }: Sitting, person: PersonView): string[] {
  if (isBot(person)) return [t(`table-level-${person.bot}`)];
  const place = snapshot.winner_stays ? snapshot.queue.indexOf(person.id) + 1 : 0;
  return [
    ours.includes(person) && t(ours.length > 1 ? "tag-this-device" : "tag-you"),
    person.host && !snapshot.tournament && t("tag-host"),
    person.seat === null && (place ? t("tag-queue", { place }) : t("tag-watching")),
    person.away && t("tag-away"),
    person.bot && t("tag-stand-in"),
  ].filter((tag) => typeof tag === "string");
}

interface PeopleProps {
  sitting: Sitting;
  /** Draws what a seated person brings. */
  below?(person: PersonView): ComponentChildren;
}

/** Everyone at the table: the seats in order, then those who watch. */
export function People({ sitting, below }: PeopleProps) {
  const { snapshot, seats, facts, nameOf } = sitting;
  const [openId, setOpenId] = useState<number>();
  const everyone = [...seats, ...snapshot.people.filter(({ seat, name }) => seat === null && name)];
  const open = everyone.find((person) => person.id === openId && manageable(sitting, person));
  if (openId !== undefined && !open) setOpenId(undefined);
  return (
    <>
      <ol class="people">
        {everyone.map((person) => (
          <li key={person.id} class="person">
            <div class="person-line">
              <Avatar {...person} name={nameOf(person)} />
              <span class="person-name">
                <b>
                  <bdi>{nameOf(person)}</bdi>
                </b>
                <small>{tagsOf(sitting, person).join(" · ")}</small>
              </span>
              {manageable(sitting, person) && (
                <IconButton
                  icon={Ellipsis}
                  label={t("person-options", { name: nameOf(person) })}
                  onClick={() => setOpenId(person.id)}
                />
              )}
            </div>
            {person.seat !== null && below?.(person)}
          </li>
        ))}
        {Array.from({ length: facts.min_seats - seats.length }, (_, index) => (
          <li key={`empty-${index}`} class="empty-seat">
            {t("lobby-empty-seat")}
          </li>
        ))}
      </ol>
      {open && <PersonSheet sitting={sitting} person={open} onClose={() => setOpenId(undefined)} />}
    </>
  );
}

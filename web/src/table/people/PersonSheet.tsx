import { ArrowDown, ArrowUp, Bot, Link, LogOut, SkipForward, UserX } from "lucide-preact";
import { useState } from "preact/hooks";
import { hasServer, remember, shareLink } from "../../connection";
import { go } from "../../route";
import type { PersonView } from "../../schemas/tables";
import { announce, ask, Button, QrCode, Sheet } from "../../ui";
import { t } from "../../words";
import { CopyLink } from "../lobby/Invite";
import { NameForm } from "../lobby/NameForm";
import type { Sitting } from "../sitting";
import { isBot, moved } from "./people";
import { Seating } from "./Seating";

interface Props {
  sitting: Sitting;
  person: PersonView;
  onClose(): void;
}

/** Whether this device can do anything about a person just now. */
export function manageable({ snapshot, ours }: Sitting, person: PersonView): boolean {
  if (snapshot.tournament) return false;
  if (ours.includes(person)) return true;
  if (!snapshot.host) return false;
  return snapshot.status === "lobby" || person.seat === null || person.away;
}

export async function leave(sitting: Sitting, person: PersonView): Promise<void> {
  const { connection, snapshot, ours, nameOf } = sitting;
  const title = t("person-leave-title", { name: nameOf(person) });
  const question = { title, text: t("person-leave-text"), yes: t("person-leave"), danger: true };
  if (snapshot.status === "playing" && person.seat !== null && !(await ask(question))) return;
  await connection.leave(person.id);
  if (ours.length === 1) go("");
}

function HandOverLink({ link, name }: { link: string; name: string }) {
  return (
    <div class="hand-over-link stack">
      <p>{t("person-hand-over-text", { name })}</p>
      <QrCode text={link} label={t("person-hand-over-qr", { name })} />
      <CopyLink link={link} />
    </div>
  );
}

function AwayChoices({ sitting, person, onClose }: Props) {
  const { connection, snapshot, nameOf } = sitting;
  const [link, setLink] = useState<string>();
  if (link) return <HandOverLink link={link} name={nameOf(person)} />;
  const skip = snapshot.controls.find(
    ({ type, seat }) => type === "skip" && (seat ?? person.seat) === person.seat,
  );
  const giveToBot = () => connection.command({ op: "give_to_bot", person: person.id });
  async function handOver() {
    const { key } = await connection.command({ op: "hand_over", person: person.id });
    setLink(shareLink(`t/${snapshot.code}/claim/${key}`));
  }
  return (
    <>
      <p class="soft">{t("person-away-text", { name: nameOf(person) })}</p>
      {skip && (
        <Button icon={SkipForward} onClick={() => connection.move(skip, null).then(onClose)}>
          {t("person-skip")}
        </Button>
      )}
      {snapshot.status === "playing" && !person.bot && (
        <Button icon={Bot} onClick={() => giveToBot().then(onClose)}>
          {t("person-give-to-bot")}
        </Button>
      )}
      {hasServer() && (
        <Button icon={Link} onClick={handOver}>
          {t("person-hand-over")}
        </Button>
      )}
    </>
  );
}

function SeatOrder({ sitting: { connection, seats, nameOf }, person }: Props) {
  const ids = seats.map(({ id }) => id);
  async function move(by: -1 | 1) {
    const people = moved(ids, person.id, by);
    await connection.command({ op: "reorder", people });
    announce(t("person-moved", { name: nameOf(person), seat: people.indexOf(person.id) + 1 }));
  }
  return (
    <div class="seat-order">
      <b>{t("person-seat", { seat: (person.seat ?? 0) + 1, seats: ids.length })}</b>
      <Button size="small" icon={ArrowUp} disabled={person.id === ids[0]} onClick={() => move(-1)}>
        {t("person-earlier")}
      </Button>
      <Button
        size="small"
        icon={ArrowDown}
        disabled={person.id === ids.at(-1)}
        onClick={() => move(1)}
      >
        {t("person-later")}
      </Button>
    </div>
  );
}

export function PersonSheet(props: Props) {
  const { sitting, person, onClose } = props;
  const { connection, snapshot, ours, seats, nameOf } = sitting;
  const own = ours.includes(person);
  const lobby = snapshot.status === "lobby";
  const sits = person.seat !== null;

  async function rename(name: string) {
    await connection.command({ op: "sit", name }, person.id);
    if (ours.length === 1) remember("name", name);
    onClose();
  }

  return (
    <Sheet title={nameOf(person)} onClose={onClose}>
      {snapshot.host && lobby && sits && seats.length > 1 && <SeatOrder {...props} />}
      {snapshot.host && !own && sits && person.away && !isBot(person) && <AwayChoices {...props} />}
      <Seating {...props} />
      {own && lobby && (
        <NameForm
          label={t("person-name")}
          initial={sitting.nameOf(person)}
          submit={t("person-rename")}
          others={snapshot.people.filter(({ id }) => id !== person.id)}
          onName={rename}
          quiet
        />
      )}
      {own && (
        <Button kind="danger" icon={LogOut} onClick={() => leave(sitting, person)}>
          {t("person-leave")}
        </Button>
      )}
      {snapshot.host && !own && (lobby || !sits) && (
        <Button
          kind="danger"
          icon={UserX}
          onClick={() => connection.command({ op: "remove", person: person.id })}
        >
          {t("person-remove")}
        </Button>
      )}
    </Sheet>
  );
}

"""What it does to a table when someone falls silent or is heard again."""

from nightstand.tables.model.transaction import Draft


def mark_away(draft: Draft, person_id: int) -> None:
    person = draft.edit_room().person(person_id)
    if person is not None and not person.away:
        person.away = True
        draft.notify(person, "away")


def welcome_back(draft: Draft, person_id: int) -> None:
    """They take their seat back from a bot, and a link that would hand it over stops working."""
    person = draft.edit_room().person(person_id)
    if person is not None and person.away:
        person.away, person.claim = False, None
        draft.notify(person, "back")
        if person.bot is not None:
            person.bot = None
            draft.notify(person, "person")


def make_host(draft: Draft, person_id: int) -> None:
    room = draft.edit_room()
    person = room.person(person_id)
    if person is not None and not person.host:
        person.host = True
        room.tell("hosts", person)

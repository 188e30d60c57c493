"""How a table changes when someone's device falls silent or is heard again."""

from nightstand.tables.model.transaction import TableTransaction


def mark_away(transaction: TableTransaction, person_id: int) -> None:
    """Records that a person is away, and tells the game."""
    person = transaction.edit_room().person(person_id)
    if person is not None and not person.away:
        person.away = True
        transaction.notify(person, "away")


def welcome_back(transaction: TableTransaction, person_id: int) -> None:
    """Records that a person is back. They regain their seat, and a hand-over link expires."""
    person = transaction.edit_room().person(person_id)
    if person is not None and person.away:
        person.away, person.claim = False, None
        transaction.notify(person, "back")
        if person.bot is not None:
            person.bot = None
            transaction.notify(person, "person")


def make_host(transaction: TableTransaction, person_id: int) -> None:
    """Gives a person the right to host."""
    room = transaction.edit_room()
    person = room.person(person_id)
    if person is not None and not person.host:
        person.host = True
        room.tell("hosts", person)

"""The schema, as the steps that build it. A released step is never edited: add another."""

from collections.abc import Sequence
from typing import Final, TypeAlias

from nightstand.engine.refusal import RefusedError

Migrations: TypeAlias = Sequence[Sequence[str]]

MIGRATIONS: Final[Migrations] = (
    (
        """CREATE TABLE tables (
            code TEXT PRIMARY KEY,
            version BIGINT NOT NULL,
            due_at BIGINT,
            changed_at BIGINT NOT NULL,
            room BLOB NOT NULL,
            play BLOB
        )""",
        "CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL",
        """CREATE TABLE papers (
            code TEXT NOT NULL,
            name TEXT NOT NULL,
            body BLOB NOT NULL,
            PRIMARY KEY (code, name)
        )""",
        """CREATE TABLE inputs (
            code TEXT NOT NULL,
            round BIGINT NOT NULL,
            key BLOB NOT NULL,
            number BIGINT NOT NULL,
            entry BLOB NOT NULL,
            PRIMARY KEY (code, round, key)
        )""",
        """CREATE TABLE presence (
            code TEXT NOT NULL,
            person BIGINT NOT NULL,
            heard_at BIGINT NOT NULL,
            had_socket BIGINT NOT NULL,
            PRIMARY KEY (code, person)
        )""",
        """CREATE TABLE shelves (
            shelf TEXT PRIMARY KEY,
            version BIGINT NOT NULL,
            size BIGINT NOT NULL
        )""",
        """CREATE TABLE shelf_items (
            shelf TEXT NOT NULL,
            kind TEXT NOT NULL,
            id TEXT NOT NULL,
            version BIGINT NOT NULL,
            share TEXT NOT NULL UNIQUE,
            size BIGINT NOT NULL,
            changed_at BIGINT NOT NULL,
            label BLOB NOT NULL,
            body BLOB NOT NULL,
            PRIMARY KEY (shelf, kind, id)
        )""",
    ),
    (
        """CREATE TABLE shelf_files (
            digest TEXT PRIMARY KEY,
            uses BIGINT NOT NULL,
            size BIGINT NOT NULL,
            body BLOB NOT NULL
        )""",
        """CREATE TABLE shelf_edits (
            shelf TEXT NOT NULL,
            id TEXT NOT NULL,
            version BIGINT NOT NULL,
            answer BLOB NOT NULL,
            PRIMARY KEY (shelf, id)
        )""",
        "ALTER TABLE shelf_items ADD COLUMN digest TEXT",
        "ALTER TABLE shelves ADD COLUMN address TEXT",
        "CREATE INDEX shelves_address ON shelves (address)",
    ),
    (
        """CREATE TABLE clocks (
            process TEXT PRIMARY KEY,
            play_ms BIGINT NOT NULL,
            lag_ms BIGINT NOT NULL
        )""",
    ),
    (
        """CREATE TABLE finished_rounds (
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            id TEXT NOT NULL,
            code TEXT NOT NULL,
            due_at BIGINT NOT NULL,
            attempts BIGINT NOT NULL,
            refusal TEXT,
            body BLOB NOT NULL,
            PRIMARY KEY (kind, name, id)
        )""",
        "CREATE INDEX finished_rounds_due ON finished_rounds (due_at)",
        "CREATE INDEX finished_rounds_code ON finished_rounds (code)",
        """CREATE TABLE histories (
            shelf TEXT PRIMARY KEY,
            version BIGINT NOT NULL,
            size BIGINT NOT NULL,
            address TEXT,
            changed_at BIGINT NOT NULL
        )""",
        """CREATE TABLE history_items (
            shelf TEXT NOT NULL,
            id TEXT NOT NULL,
            game TEXT NOT NULL,
            finished_at BIGINT NOT NULL,
            version BIGINT NOT NULL,
            size BIGINT NOT NULL,
            label BLOB NOT NULL,
            body BLOB NOT NULL,
            PRIMARY KEY (shelf, id)
        )""",
        "CREATE INDEX history_items_order ON history_items (shelf, finished_at, id, game)",
        """CREATE TABLE history_results (
            shelf TEXT NOT NULL,
            item TEXT NOT NULL,
            game TEXT NOT NULL,
            series TEXT NOT NULL,
            score BIGINT NOT NULL,
            finished_at BIGINT NOT NULL
        )""",
        "CREATE INDEX history_results_item ON history_results (shelf, item)",
        """CREATE TABLE history_files (
            shelf TEXT NOT NULL,
            item TEXT NOT NULL,
            name TEXT NOT NULL,
            share TEXT NOT NULL UNIQUE,
            size BIGINT NOT NULL,
            version BIGINT NOT NULL,
            changed_at BIGINT NOT NULL,
            label BLOB NOT NULL,
            body BLOB NOT NULL,
            PRIMARY KEY (shelf, item, name)
        )""",
        "CREATE INDEX history_files_item ON history_files (item, name)",
        """CREATE TABLE history_edits (
            shelf TEXT NOT NULL,
            id TEXT NOT NULL,
            version BIGINT NOT NULL,
            answer BLOB NOT NULL,
            PRIMARY KEY (shelf, id)
        )""",
    ),
    (
        "CREATE TABLE shelf_keys (key TEXT PRIMARY KEY, shelf TEXT NOT NULL)",
        """CREATE TABLE host_keys (
            key TEXT PRIMARY KEY,
            made_at BIGINT NOT NULL,
            address TEXT NOT NULL
        )""",
    ),
    (
        """CREATE TABLE tournaments (
            code TEXT PRIMARY KEY,
            version BIGINT NOT NULL,
            due_at BIGINT,
            changed_at BIGINT NOT NULL,
            body BLOB NOT NULL,
            stage BLOB
        )""",
        "CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL",
        """CREATE TABLE tournament_blobs (
            code TEXT NOT NULL,
            name TEXT NOT NULL,
            body BLOB NOT NULL,
            PRIMARY KEY (code, name)
        )""",
    ),
)

RELATIONS: Final = (
    "tables",
    "papers",
    "inputs",
    "presence",
    "clocks",
    "shelves",
    "shelf_items",
    "shelf_files",
    "shelf_edits",
    "finished_rounds",
    "histories",
    "history_items",
    "history_results",
    "history_files",
    "history_edits",
    "shelf_keys",
    "host_keys",
    "tournaments",
    "tournament_blobs",
)
"""All that a backup holds."""


def steps_from(version: int, migrations: Migrations) -> list[str]:
    """The statements that bring a database of this version up to date."""
    if version > len(migrations):
        raise RefusedError("database-newer", found=version, known=len(migrations))
    return [statement for step in migrations[version:] for statement in step]

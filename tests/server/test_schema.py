"""Schemathesis on the public API, from its own description."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from nightstand.server.app import create_app
from tests.support.tournaments import Tournament

DESCRIPTION = create_app(None).openapi()
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture(scope="module")
def schema():
    return schemathesis.openapi.from_dict(DESCRIPTION)


def places_for(path, club):
    """Codes that this route takes, each with the token of its maker and that of a player."""
    if "tournaments" in path:
        made = [Tournament.make(club, ["Ada", "Bo"]) for _ in range(2)]
        made[1].next()
        return [(each.code, each.organiser, each.tokens[0]) for each in made]
    tables = [
        club.table("duel", names=["Ada"]),
        club.table("story", names=["Ada", "Bo"], start=True),
        club.table("bedtime", names=["Ada", "Bo"], start=True),
    ]
    return [(table.code, table.host, table.tokens[0]) for table in tables]


@pytest.mark.parametrize(
    ("path", "method"),
    [(path, verb) for path, item in DESCRIPTION["paths"].items() for verb in item],
)
def test_any_request_gets_a_described_answer(club, schema, path, method):
    operation = schema[path][method]
    tables = places_for(path, club)
    modes = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]

    @settings(
        max_examples=10 if "tournaments" in path else 30, suppress_health_check=list(HealthCheck)
    )
    @given(st.one_of(modes), st.integers(0, 3), st.integers(0, 2))
    def ask(case, which_table, who):
        # Left alone, it would only ever learn that there is no such table.
        case.headers.pop("Authorization", None)
        if which_table < len(tables) and "code" in case.path_parameters:
            case.path_parameters["code"], *tokens = tables[which_table]
            if token := (*tokens, None)[who]:
                case.headers["Authorization"] = f"Bearer {token}"
        response = case.call(base_url=club.url, timeout=90, proxies={"http": None, "all": None})
        case.validate_response(response, checks=CHECKS)
        assert "server-fault" not in response.text, club.output

    ask()

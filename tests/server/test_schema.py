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


@pytest.mark.parametrize(
    ("path", "method"),
    [(path, verb) for path, item in DESCRIPTION["paths"].items() for verb in item],
)
def test_any_request_gets_a_described_answer(club, schema, path, method):
    operation = schema[path][method]
    tables = [
        club.table("duel", names=["Ada"]),
        club.table("story", names=["Ada", "Bo"], start=True),
        club.table("bedtime", names=["Ada", "Bo"], start=True),
    ]
    modes = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]

    @settings(max_examples=30, suppress_health_check=list(HealthCheck))
    @given(st.one_of(modes), st.integers(0, 3), st.integers(0, 2))
    def ask(case, which_table, who):
        # Left alone, it would only ever learn that there is no such table.
        case.headers.pop("Authorization", None)
        if which_table < len(tables) and "code" in case.path_parameters:
            table = tables[which_table]
            case.path_parameters["code"] = table.code
            if token := (table.host, table.tokens[0], None)[who]:
                case.headers["Authorization"] = f"Bearer {token}"
        response = case.call(base_url=club.url, timeout=90, proxies={"http": None, "all": None})
        case.validate_response(response, checks=CHECKS)
        assert "server-fault" not in response.text, club.output

    ask()

"""Inputs on which `bench.fuzz` once made a parser fail."""

from pathlib import Path

import pytest

from bench.fuzz.targets import attempt

FUZZED = sorted((Path(__file__).parent / "fuzzed").iterdir())


@pytest.mark.parametrize("file", FUZZED, ids=lambda file: file.name)
def test_an_input_that_once_broke_a_parser_is_read_or_refused_in_words(file):
    assert attempt(file.name.partition("-")[0], file.read_bytes()) in ("read", "refused")

"""The page's files, words and QR codes."""

import re

import segno

from tests.support.server import answer, refusal


def test_the_page_is_compressed_cached_and_under_a_strict_policy(club):
    page = club.http.get("/")
    script = club.http.get(re.search(r'src="\./(assets/[^"]+\.js)"', page.text)[1])
    assert page.headers["Cache-Control"] == "no-cache"
    assert "immutable" in script.headers["Cache-Control"]
    assert script.headers["Content-Type"].startswith("text/javascript")
    for response in (page, script, club.http.get("_page/words/en")):
        assert response.headers["Content-Encoding"] == "gzip"
        again = club.http.get(response.url, headers={"If-None-Match": response.headers["ETag"]})
        assert again.status_code == 304
        assert club.http.get(response.url, headers={"Accept-Encoding": ""}).text == response.text
    for response in (page, club.http.get("api/health"), club.http.get("nothing")):
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
        assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert club.http.get("api/health").headers["Cache-Control"] == "no-store"


def test_nothing_outside_the_built_files_is_served(club):
    for path in ("art/%2e%2e/%2e%2e/paths.py", "%2e%2e/%2e%2e/paths.py", "art/%00", "a" * 5000):
        assert refusal(club.http.get(path)) == (404, "no-such-route")
    assert refusal(club.http.get("_page/words/server")) == (404, "no-such-route")


def test_a_qr_code_holds_the_text(club):
    link = "http://192.168.1.4:8765/#/t/BCDFG"
    rows = answer(club.http.post("_page/qr", json={"text": link}))["rows"]
    assert [bytes(map(int, row)) for row in rows] == list(segno.make_qr(link, error="m").matrix)
    assert refusal(club.http.post("_page/qr", json={"text": "é" * 400})) == (422, "qr-too-long")


def test_only_the_public_routes_are_described(club):
    paths = answer(club.http.get("api/openapi.json"))["paths"]
    assert all(path.startswith("/api/") for path in paths)
    assert {path.split("/")[2] for path in paths} == {"health", "tables", "tournaments"}
    assert len(paths) == 18

import re
import shutil
import socket
import subprocess

import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.browser.shell.steps import hand
from tests.support.browser import HOST, ROOT, add_bot, make_table, start_game
from tests.support.server import free_port, wait_for

NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    SERVER
}
"""


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def documented_server(scheme, outer, inner):
    """The hosting page's recipe, on this test's ports."""
    recipe = re.search(
        "```nginx(.*?)```", (ROOT / "docs/hosts/hosting.md").read_text("utf-8"), re.S
    )[1]
    recipe = recipe.replace("8765", str(inner)).replace("listen 443", f"listen 127.0.0.1:{outer}")
    if scheme == "http":
        return re.sub(r"ssl_certificate.*| ssl(?=;)", "", recipe)
    return recipe.replace("/etc/ssl/example.org/", "")


def make_certificate(folder):
    request = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={HOST} -keyout privkey.pem"
    subprocess.run(["openssl", *request.split(), "-out", "fullchain.pem"], cwd=folder, check=True)


@pytest.fixture
def nginx(scheme, start_server, tmp_path):
    """The port of an nginx that serves Nightstand under /games/, and nothing else."""
    port = free_port()
    public_url = f"{scheme}://{HOST}:{port}/games"
    server = start_server("--public-url", public_url, trusted_proxies="127.0.0.1")
    make_certificate(tmp_path)
    settings = NGINX.replace("SERVER", documented_server(scheme, port, server.port))
    (tmp_path / "nginx.conf").write_text(settings)
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "nginx is not installed."
    with subprocess.Popen(
        [program, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]
    ) as proxy:
        wait_for(lambda: listening(port), "nginx")
        yield port
        proxy.terminate()


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_it_plays_behind_nginx_under_a_sub_path(scheme, nginx, devices_at, tmp_path):
    devices = devices_at(nginx, "/games/", scheme=scheme)
    phone = devices.phone()
    code = make_table(phone, "story", "Ana")
    expect(phone.locator(".copy-link > span")).to_have_text(f"{devices.address}#/t/{code}")
    expect(phone.get_by_text(say("invite-wifi-only"))).to_have_count(0)
    add_bot(phone)
    start_game(phone)
    hand(phone).first.tap()
    expect(phone.locator(".story-top")).to_be_visible()
    for route in ("g/duel", "g/bedtime", "cards", "decks", "workshop"):
        phone.goto(f"#/{route}")
        expect(phone.locator(".screen")).to_be_visible()

    asked = [line.split()[6] for line in (tmp_path / "access.log").read_text().splitlines()]
    assert [path for path in asked if not path.startswith("/games/")] == []
    assert f"/games/api/tables/{code}/live" in asked

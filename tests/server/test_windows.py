"""What only Windows shows, against stand-ins that behave as its documentation says."""

import signal
import socket
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from nightstand.server.transport.addresses import ranked_addresses
from nightstand.store.sqlite import file_uri
from tests.support.server import wait_for

# On SIGUSR1 it closes the listening socket, as the Proactor loop does after a reset in accept.
LOSES_ITS_PORT = """
import asyncio, signal
from nightstand.cli import main
from nightstand.server import serving

class Loop(asyncio.SelectorEventLoop):
    async def create_server(self, protocol, *, sock, **more):
        def lose():
            self.remove_reader(sock)
            sock.close()
            print("lost", flush=True)
        self.add_signal_handler(signal.SIGUSR1, lose)
        return await super().create_server(protocol, sock=sock, **more)

serving._new_loop = lambda db: Loop
main()
"""


def accepts(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def test_the_server_listens_again_each_time_its_port_is_closed(start_server):
    server = start_server(command=["-c", LOSES_ITS_PORT, "serve"])
    for losses in (1, 2):
        server.process.send_signal(signal.SIGUSR1)
        wait_for(lambda losses=losses: server.output.count("lost") == losses)
        wait_for(lambda: accepts(server.port), "the port to open again")
        assert server.table("story").code


@pytest.mark.parametrize(
    "other",
    [
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),
        ("NordLynx Tunnel", "10.5.0.2"),
        ("TAP-Windows Adapter V9", "192.168.200.6"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.80.33"),
        ("Contoso Secure Link", "192.168.9.14"),
    ],
)
def test_the_wifi_comes_before_any_virtual_adapter(other):
    wifi = ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.23")
    assert ranked_addresses([other, wifi]) == ["10.0.0.23", other[1]]


def test_a_drive_or_a_share_makes_a_uri_that_sqlite_takes(tmp_path):
    assert file_uri(PureWindowsPath(r"C:\My games\n#1.db")) == "file:///C:/My%20games/n%231.db"
    assert file_uri(PureWindowsPath(r"\\nas\share\n.db")) == "file:////nas/share/n.db"
    # Linux reads the two leading slashes as one, so this "share" is a real folder.
    share = PureWindowsPath(f"/{tmp_path}/n.db")
    with closing(sqlite3.connect(file_uri(share), uri=True)) as connection:
        connection.execute("CREATE TABLE t (x)")
    assert (tmp_path / "n.db").stat().st_size

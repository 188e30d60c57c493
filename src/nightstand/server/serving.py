"""Running the server: its port, its event loop and its log."""

import asyncio
import errno
import logging
import multiprocessing
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

import uvicorn

from nightstand.engine.refusal import RefusedError
from nightstand.server.app import create_app
from nightstand.server.services import Services, running
from nightstand.server.settings import Settings
from nightstand.server.transport.gc_tuning import Collector
from nightstand.server.transport.http_protocol import Http
from nightstand.server.transport.network import Network
from nightstand.server.transport.sockets import Socket
from nightstand.store.database import StoreAwayError
from nightstand.store.keys import HostKeys
from nightstand.store.opening import is_postgres, prepare_database
from nightstand.tables.registry import GameRegistry


def listen(host: str, port: int) -> socket.socket:
    """Binds the listening socket, or refuses with the cause."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise RefusedError("port-in-use", port=str(port)) from None
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (while")[0]
        raise RefusedError("cannot-listen", host=host, port=str(port), cause=cause) from None
    # Each connection inherits it. Not every event loop would set it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(
    host: str,
    port: int,
    db: str,
    settings: Settings,
    games: GameRegistry,
    ready: Callable[[Network, str | None], None],
) -> None:
    """Serves until it is interrupted.

    `ready` is called once requests are answered, with a new key to the host's page unless the
    database could not store one.
    """
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    # Its records hold frames, and so tokens.
    logging.getLogger("websockets").setLevel(logging.ERROR)
    _allow_many_sockets()
    with listen(host, port) as listener:
        prepare_database(db)
        port = listener.getsockname()[1]
        network = Network(settings, host, port)
        refusals: list[RefusedError] = []
        host_key: str | None = None

        @asynccontextmanager
        async def services() -> AsyncIterator[Services]:
            nonlocal host_key
            try:
                async with running(db, games, settings, network) as started:
                    with suppress(StoreAwayError):
                        keys = HostKeys(started.shelves.database)
                        host_key = await keys.add(network.addresses()[0])
                    yield started
            except RefusedError as error:
                # The command says it in plain words, in place of uvicorn's traceback.
                refusals.append(error)
                logging.getLogger("uvicorn.error").disabled = True
                raise

        config = uvicorn.Config(
            create_app(services),
            http=Http,
            ws=Socket,
            lifespan="on",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=max(1, round(settings.stall_seconds)),
            timeout_graceful_shutdown=3,
        )
        server = _Server(config, lambda: ready(network, host_key), partial(listen, host, port))
        # Once it has stopped, uvicorn raises the signal again, and that must not be fatal.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with (
            suppress(KeyboardInterrupt, SystemExit),
            asyncio.Runner(loop_factory=_new_loop(db)) as runner,
        ):
            runner.run(server.serve([listener]))
        for worker in multiprocessing.active_children():
            worker.terminate()
        if not server.started:
            raise refusals[0] if refusals else RefusedError("storage-away")


class _Server(uvicorn.Server):
    """uvicorn's server, which also collects garbage in steps and keeps its port open."""

    def __init__(
        self,
        config: uvicorn.Config,
        ready: Callable[[], None],
        new_listener: Callable[[], socket.socket],
    ) -> None:
        super().__init__(config)
        self._ready = ready
        self._new_listener = new_listener

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        assert sockets is not None
        self._listener = sockets[0]
        self._collector = Collector()
        if self.started:
            self._ready()

    async def on_tick(self, counter: int) -> bool:
        """uvicorn calls it ten times a second."""
        self._collector.step()
        if self._listener.fileno() == -1:
            await self._listen_again()
        return await super().on_tick(counter)

    async def _listen_again(self) -> None:
        """Windows' event loop closes the listening socket when a client resets during accept.

        See https://github.com/python/cpython/issues/93821.
        """
        try:
            self._listener = self._new_listener()
        except RefusedError:
            return  # The port is not free yet, so the next tick tries again.
        protocol = partial(Http, self.config, self.server_state, self.lifespan.state)
        loop = asyncio.get_running_loop()
        self.servers = [
            await loop.create_server(protocol, sock=self._listener, backlog=self.config.backlog)
        ]


def _new_loop(db: str) -> Callable[[], asyncio.AbstractEventLoop]:
    if sys.platform == "win32":
        # psycopg cannot use the default loop there.
        return asyncio.SelectorEventLoop if is_postgres(db) else asyncio.new_event_loop
    import uvloop

    return uvloop.new_event_loop


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS says that there is no hard limit, and refuses more than this.
        wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))

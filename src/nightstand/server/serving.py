"""Running the server: its port, its event loop and its log."""

import asyncio
import errno
import logging
import multiprocessing
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import uvicorn

from nightstand.engine.refusal import RefusedError
from nightstand.server.app import create_app
from nightstand.server.garbage import Collector
from nightstand.server.heads import Http
from nightstand.server.network import Network
from nightstand.server.services import running
from nightstand.server.settings import Settings
from nightstand.server.sockets import Socket
from nightstand.store.opening import is_postgres, prepare_database
from nightstand.tables.catalogue import Catalogue


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise RefusedError("port-in-use", port=str(port)) from None
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (while")[0]
        raise RefusedError("cannot-listen", host=host, port=str(port), cause=cause) from None


def serve(
    host: str,
    port: int,
    db: str,
    settings: Settings,
    catalogue: Catalogue,
    ready: Callable[[Network], None],
) -> None:
    """Serves until it is interrupted. `ready` is called once requests are answered."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    # Its records hold frames, and so tokens.
    logging.getLogger("websockets").setLevel(logging.ERROR)
    _allow_many_sockets()
    with listen(host, port) as listener:
        # Each connection inherits it. Not every event loop would set it.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        prepare_database(db)
        network = Network(settings, host, listener.getsockname()[1])
        config = uvicorn.Config(
            create_app(partial(running, db, catalogue, settings, network)),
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
        server = _Server(config, partial(ready, network))
        # Once it has stopped, uvicorn raises the signal again, and that must not be fatal.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=_new_loop(db)) as runner:
            runner.run(server.serve([listener]))
        for worker in multiprocessing.active_children():
            worker.terminate()
        if not server.started:
            raise RefusedError("storage-away")


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._collector = Collector()
        if self.started:
            self._ready()

    async def on_tick(self, counter: int) -> bool:
        """uvicorn calls it ten times a second."""
        self._collector.step()
        return await super().on_tick(counter)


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

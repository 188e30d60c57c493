"""Who is calling, from which site, and where phones can reach this server."""

from collections.abc import Callable
from ipaddress import ip_address
from typing import Final, TypeAlias
from urllib.parse import urlsplit

from nightstand.server.settings import Settings, listed
from nightstand.server.transport.addresses import interfaces, ranked_addresses
from nightstand.server.transport.limits import household

Header: TypeAlias = Callable[[str], list[str]]
"""All the values of a request's header."""

EVERY_INTERFACE: Final = ("0.0.0.0", "::", "")


def http_url(host: str, port: int) -> str:
    """The URL of a host and port, with brackets round an IPv6 address."""
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def only_this_machine(host: str) -> bool:
    """Whether other devices cannot reach this host name or address."""
    try:
        address = ip_address(host)
    except ValueError:
        return "." not in host or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


class Network:
    """This server's addresses, and the proxies and origins that it trusts."""

    def __init__(self, settings: Settings, host: str, port: int) -> None:
        self._host = host
        self._port = port
        self._public_url = settings.public_url
        self._proxies = settings.proxy_networks()
        sites = [settings.public_url, *listed(settings.allowed_origins)]
        self._origins = {_site(site) for site in sites if site}
        self.prefix = urlsplit(settings.public_url).path.rstrip("/")

    def addresses(self) -> list[str]:
        """Where phones may reach this server, likeliest first.

        Looked up each time, as a laptop may change networks while it serves.
        """
        if self._public_url:
            return [self._public_url]
        hosts = ranked_addresses(interfaces()) if self._host in EVERY_INTERFACE else [self._host]
        return [http_url(host, self._port) for host in hosts or ["localhost"]]

    def own_url(self) -> str:
        """The URL for a browser on this machine. It never changes, so its storage is kept."""
        return http_url("localhost" if self._host in EVERY_INTERFACE else self._host, self._port)

    def host_url(self) -> str:
        """For the host, who may be far from a server that has a public address."""
        return self._public_url or self.own_url()

    def reaches_phones(self) -> bool:
        """Whether the server has an address that another device could use."""
        return bool(self._public_url) or not only_this_machine(_site(self.addresses()[0])[0] or "")

    def addresses_for(self, peer: str, header: Header) -> list[str]:
        """The addresses to offer this caller. One that reached us from afar suits phones too."""
        host = self._asked_host(peer, header)
        name, _ = _site(f"//{host}")
        if self._public_url or not name or only_this_machine(name):
            found = self.addresses()
            return found if only_this_machine(peer) else found[:1]
        secure = self._trusts(peer) and header("x-forwarded-proto")[-1:] == ["https"]
        return [f"{'https' if secure else 'http'}://{host}/"]

    def caller(self, peer: str, header: Header) -> str:
        """The client's address: the last forwarded one that is no trusted proxy's.

        Any before it may be made up.
        """
        if self._trusts(peer):
            for hop in reversed(listed(",".join(header("x-forwarded-for")))):
                peer = hop
                if not self._trusts(hop):
                    break
        return household(peer)

    def allows_origin(self, peer: str, header: Header) -> bool:
        """Whether this site may open a socket. A browser always names one; a script need not."""
        if not (origins := header("origin")):
            return True
        name, port = _site(origins[0])
        asked_name, asked_port = _site(f"//{self._asked_host(peer, header)}")
        same_site = name == asked_name and asked_port in (None, port)
        return bool(name) and (same_site or (name, port) in self._origins)

    def _asked_host(self, peer: str, header: Header) -> str:
        forwarded = listed(",".join(header("x-forwarded-host"))) if self._trusts(peer) else []
        return (forwarded or header("host") or [""])[0]

    def _trusts(self, peer: str) -> bool:
        if not self._proxies:
            return False
        try:
            address = ip_address(peer)
        except ValueError:
            return False
        plain = getattr(address, "ipv4_mapped", None) or address
        return any(plain in network for network in self._proxies)


def _site(url: str) -> tuple[str | None, int | None]:
    try:
        parts = urlsplit(url)
        return parts.hostname, parts.port or {"http": 80, "https": 443}.get(parts.scheme)
    except ValueError:
        return None, None

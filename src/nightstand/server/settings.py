"""All that a host can set without a flag. The field `away_seconds` is `NIGHTSTAND_AWAY_SECONDS`."""

from collections.abc import Mapping
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Literal
from urllib.parse import urlsplit

import msgspec

from nightstand.engine.refusal import BadInputError
from nightstand.tables.settings import Count, Span, TableSettings


class Settings(TableSettings, kw_only=True, frozen=True):
    """The server's settings, with their defaults."""

    public_url: str = ""
    trusted_proxies: str = ""
    """Addresses or networks, with commas between, whose `X-Forwarded-*` headers are believed."""
    allowed_origins: str = ""
    """Other sites, with commas between, whose pages may open a socket."""
    heartbeat_seconds: Span = 3
    """How often the page pings."""
    patience_seconds: Span = 5
    """A database that is silent or locked for so long counts as away."""
    stall_seconds: Span = 30
    """A connection that neither finishes its request nor answers a ping is dropped."""
    job_priority: Literal["low", "normal"] = "low"
    """At `low`, bots and other slow work give way to moves, and also to every other program."""
    rate_limits: Literal["on", "off"] = "on"
    requests_per_minute: Count = 6000
    frames_per_minute: Count = 12_000
    tables_per_minute: Count = 60
    guesses_per_minute: Count = 120
    heavy_per_minute: Count = 120
    sockets_per_address: Count = 400
    max_sockets: Count = 20_000
    max_body_bytes: Count = 65_536
    max_nesting: Count = 32
    shelf_items: Count = 2000
    shelf_megabytes: Count = 200
    address_shelves_megabytes: Count = 1000
    all_shelves_megabytes: Count = 5000
    history_megabytes: Span = 4000
    """For one shelf. Three years of nights at 3 MB each take 3,288."""
    address_history_megabytes: Span = 12_000
    all_history_megabytes: Span = 20_000

    def proxy_networks(self) -> list[IPv4Network | IPv6Network]:
        """The networks whose forwarding headers are trusted."""
        return [ip_network(name, strict=False) for name in listed(self.trusted_proxies)]


def listed(text: str) -> list[str]:
    """The items of a comma-separated setting."""
    return [item.strip() for item in text.split(",") if item.strip()]


def variable(field: str) -> str:
    """The name of the environment variable that sets this field."""
    return f"NIGHTSTAND_{field.upper()}"


def read_settings(environment: Mapping[str, str], public_url: str | None = None) -> Settings:
    """Reads and checks the settings in the environment."""
    given = {
        field: value
        for field in Settings.__struct_fields__
        if (value := environment.get(variable(field), "").strip())
    }
    if "rate_limits" in given:
        given["rate_limits"] = given["rate_limits"].lower()
    if public_url := public_url or given.get("public_url"):
        given["public_url"] = _checked_url(public_url)
    for field, value in given.items():
        try:
            msgspec.convert({field: value}, Settings, strict=False).proxy_networks()
        except (msgspec.ValidationError, ValueError) as error:
            cause = str(error).partition(" - at")[0]
            raise BadInputError("setting", name=variable(field), value=value, cause=cause) from None
    return msgspec.convert(given, Settings, strict=False)


def _checked_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        raise BadInputError("public-url") from None
    if not sound or parts.query or parts.fragment or parts.username or " " in url:
        raise BadInputError("public-url")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/"

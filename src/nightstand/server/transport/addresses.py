"""Ranks this machine's addresses by how likely a phone on the home network can reach them."""

import re
from ipaddress import IPv4Address
from typing import Final

import ifaddr

VIRTUAL_NAME: Final = re.compile(
    # Short names, as on Linux and macOS, and then words from Windows' long descriptions.
    r"^(docker|br-|veth|virbr|vmnet|vbox|bridge|cni|lxc|lxd|podman|tun|tap|utun|wg|zt|ppp|ipsec)"
    r"|virtual|vmware|hyper-v|tunnel|vpn|loopback|bluetooth|hotspot|wi-?fi direct"
    r"|wireguard|wintun|nordlynx|tailscale|zerotier|hamachi|anyconnect|warp\b",
    re.IGNORECASE,
)
PHYSICAL_NAME: Final = re.compile(
    r"^(wl|en|eth)|wi-?fi|wireless|wlan|802\.11|ethernet|gbe", re.IGNORECASE
)


def interfaces() -> list[tuple[str, str]]:
    """The name and address of each of this machine's IPv4 interfaces."""
    return [
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]


def ranked_addresses(found: list[tuple[str, str]]) -> list[str]:
    """The addresses that another machine might reach, likeliest first.

    One that an adapter gave itself, for want of a router, counts only when there is no other.
    """
    usable = [pair for pair in found if not IPv4Address(pair[1]).is_loopback]
    routed = [pair for pair in usable if not IPv4Address(pair[1]).is_link_local]
    return list(dict.fromkeys(address for _, address in sorted(routed or usable, key=_rank)))


def _rank(interface: tuple[str, str]) -> tuple[bool, ...]:
    name, address = interface
    return (
        bool(VIRTUAL_NAME.search(name)),
        # The first address is the router's: this machine made that network for itself.
        address.endswith(".1"),
        not PHYSICAL_NAME.search(name),
        not address.startswith("192.168."),
        not IPv4Address(address).is_private,
    )

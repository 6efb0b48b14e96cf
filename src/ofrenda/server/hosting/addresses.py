"""Which of this machine's addresses a phone on the same Wi-Fi can reach."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|lxc|lxd|podman|ppp|tap|tun|utun|veth|virbr|wg|zt)"
    r"|hyper-v|tailscale|vbox|virtual|vmnet|vmware|vpn|wintun|wireguard|wsl|zerotier"
    r"|anyconnect|cisco|fortinet|hamachi|mullvad|nordlynx|pangp|proton|tunnel|warp",
    re.IGNORECASE,
)
_HARDWARE = re.compile(r"^(en|eth|wl)|ethernet|wi-?fi|wireless|realtek|intel", re.IGNORECASE)
"""A VPN may be called anything, so a name that is known beats one that is not."""
_WIFI = re.compile(r"^(wl|en0$)|wi-?fi|wireless", re.IGNORECASE)


def lan_addresses() -> list[str]:
    return likeliest_first(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Takes each interface's name and IPv4 address."""

    def unlikeliness(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface
        return (
            bool(_VIRTUAL.search(name)),
            not IPv4Address(address).is_private,
            not _HARDWARE.search(name),
            not _WIFI.search(name),
            not address.startswith("192.168."),
        )

    addresses = (address for _, address in sorted(interfaces, key=unlikeliness))
    return [
        a for a in addresses if not (IPv4Address(a).is_loopback or IPv4Address(a).is_link_local)
    ]

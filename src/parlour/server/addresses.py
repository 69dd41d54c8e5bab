"""Where phones can reach this machine."""

from ipaddress import ip_address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "vmware", "hyper-v", "wsl", "bridge")
_TUNNELS = ("tun", "tap", "wg", "wireguard", "tailscale", "zt", "zerotier", "vpn", "ppp")


def is_local(host: str) -> bool:
    """Whether this name or address works only on the machine itself."""
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def network_urls(listening_on: str, port: int) -> list[str]:
    """The likeliest first: a home network before a VPN or a virtual machine's."""
    if listening_on not in ("0.0.0.0", "::", ""):
        return [] if is_local(listening_on) else [url(listening_on, port)]
    ranks = {}
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not is_local(ip.ip):
                address = ip_address(ip.ip)
                unlikely = (any(part in name for part in parts) for parts in (_VIRTUAL, _TUNNELS))
                ranks[ip.ip] = (
                    address.is_link_local,
                    *unlikely,
                    not ip.ip.startswith("192.168."),
                    not address.is_private,
                )
    return [url(host, port) for host in sorted(ranks, key=ranks.__getitem__)]

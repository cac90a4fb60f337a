"""Where a page is served, and the names by which a browser may ask for it."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

from voicehost.problems import Problem

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
LAST_PORT = 65535
ANY_PORT = 0
NEARBY_PORTS = 20  # after so many busy ones, let the system choose


def listen(port: int, network: bool) -> socket.socket:
    interface = EVERY_INTERFACE if network else LOOPBACK
    for nearby in range(port, min(port + NEARBY_PORTS, LAST_PORT + 1)):
        with suppress(OSError):
            return socket.create_server((interface, nearby))
    try:
        return socket.create_server((interface, ANY_PORT))
    except OSError as error:
        raise Problem(f"I cannot open a port for the page: {error.strerror}.") from error


def host_names(network: bool) -> list[str]:
    """This computer's names, with the one to tell the players first."""
    if not network:
        return ["localhost", LOOPBACK]
    own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    name = socket.gethostname().lower()
    return [*sorted(own, key=unlikeliness), "localhost", LOOPBACK, name, f"{name.partition('.')[0]}.local"]


def unlikeliness(text: str) -> tuple[bool, ...]:
    """Home routers give out 192.168 or 10; 172 is more often a container's, and 100 a VPN's."""
    address = IPv4Address(text)
    elsewhere = not text.startswith("192.168."), not text.startswith("10.")
    return address.is_loopback, address.is_link_local, not address.is_private, *elsewhere

"""This computer's addresses and ports. Nothing here sends a packet."""

import errno
import socket
import struct
import sys
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network

from rules.refusal import Refusal

# Home routers use the first range. Containers and VPNs favour the others.
LIKELIEST_FIRST = [IPv4Network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "0.0.0.0/0")]


def lan_addresses() -> list[str]:
    """The addresses that another device might reach, the likeliest first."""
    return ranked(_own_addresses())


def ranked(addresses: Iterable[str]) -> list[str]:
    found = dict.fromkeys(map(IPv4Address, addresses))
    usable = [address for address in found if not (address.is_loopback or address.is_link_local)]
    usable.sort(key=lambda address: [address in block for block in LIKELIEST_FIRST].index(True))
    return [str(address) for address in usable]


def check_port_is_free(address: str, port: int) -> None:
    """granian shares a port with another granian instead of failing, so ask first."""
    try:
        socket.create_server((address, port)).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fault = f"Port {port} is in use, perhaps by another Muster."
        else:
            fault = f"Muster cannot listen on port {port}: {error.strerror}."
        raise Refusal(f"{fault} Choose another with --port.") from error


def _own_addresses() -> list[str]:
    if sys.platform == "win32":
        return socket.gethostbyname_ex(socket.gethostname())[2]

    # Elsewhere the host's name often resolves to 127.0.1.1, so ask each network interface.
    import fcntl

    get_address = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR
    addresses = []
    with socket.socket(type=socket.SOCK_DGRAM) as handle:
        for _, name in socket.if_nameindex():
            with suppress(OSError):  # The interface has no address.
                answer = fcntl.ioctl(handle, get_address, struct.pack("256s", name.encode()))
                addresses.append(socket.inet_ntoa(answer[20:24]))
    return addresses

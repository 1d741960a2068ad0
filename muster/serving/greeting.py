"""What `serve` prints once it is ready."""

import io
import sys
from collections.abc import Sequence

import segno
from django.conf import settings

from muster.serving.origin import printed_origin


def greeting(*, port: int, lan_hosts: Sequence[str], set_up_path: str) -> str:
    origin = printed_origin(port)
    parts = [f"Muster is running at {origin}/\nIts data is in {settings.DATA_FOLDER}"]
    if settings.PUBLIC_ORIGIN:
        host = lan_hosts[0] if lan_hosts else "127.0.0.1"
        parts.append(f"Its proxy should pass requests to http://{host}:{port}/")
    elif lan_hosts:
        first, *others = (f"http://{host}:{port}/" for host in lan_hosts)
        parts += [f"Phones on the same network open {first}", _qr_code(first)]
        if others:
            parts.append(f"If that does not open, try {' or '.join(others)}")
    else:
        parts.append("Only this computer can reach it. To let phones in, start it with --lan.")
    if set_up_path:
        parts.append(f"Open this link to create the owner's account:\n{origin}{set_up_path}")
    parts.append("Press Ctrl-C to stop.")
    return "\n\n".join(filter(None, parts))


def _qr_code(url: str) -> str:
    drawing = io.StringIO()
    segno.make(url, micro=False).terminal(drawing, compact=True, border=2)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:  # This terminal has no block characters.
        return ""
    return drawing.getvalue().rstrip("\n")

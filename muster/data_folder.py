"""The folder that holds a site's database, secret key and backups."""

import os
import secrets
import tempfile
from functools import cache
from pathlib import Path

from platformdirs import user_data_path

from rules.refusal import Refusal


def data_folder() -> Path:
    """Where the folder is, or will be."""
    chosen = os.environ.get("MUSTER_DATA") or user_data_path("muster", appauthor=False)
    return Path(chosen).expanduser().absolute()


def data_folder_prepare(folder: Path) -> None:
    """Make the folder and its secret key, if they are missing."""
    key_file = folder / "secret-key"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not key_file.exists() or not key_file.read_text().strip():
            # Private from the start, and never seen half-written.
            with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
                draft.write(secrets.token_urlsafe(50))
            Path(draft.name).replace(key_file)
    except OSError as error:
        raise Refusal(
            f"Muster cannot keep its data in {folder} ({error.strerror}). "
            "Set MUSTER_DATA to a folder that you can write to."
        ) from error


@cache
def secret_key(folder: Path) -> str:
    data_folder_prepare(folder)
    return (folder / "secret-key").read_text().strip()

"""Why a file cannot be read, and what to bring instead."""

from rules.refusal import Refusal

INSTEAD = "Open the world in the generator, and save it again as a .map or export it as Full JSON."


def cut_short(detail: str) -> Refusal:
    return Refusal(f"This file is cut short: {detail}. {INSTEAD}")


def damaged(detail: str) -> Refusal:
    return Refusal(f"This file is damaged: {detail}. {INSTEAD}")


def outsized(cause: object) -> Refusal:
    return Refusal(f"This file is beyond what Muster reads. {cause} {INSTEAD}")


def unknown_layout(detail: str) -> Refusal:
    return Refusal(f"Muster does not know this file's layout: {detail}. {INSTEAD}")


def lacking(part: str) -> Refusal:
    return Refusal(f"This file has no {part}. {INSTEAD}")


def too_many(things: str, most: int) -> Refusal:
    return Refusal(
        f"This world has more than the {most:,} {things} that Muster can hold. "
        "Remove some in the generator, and save it again."
    )

class Refusal(Exception):
    """Something may not be done. The message says why, in words fit to show the user."""


def require(holds: object, fault: str) -> None:
    if not holds:
        raise Refusal(fault)

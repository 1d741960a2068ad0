class Refusal(Exception):
    """Something may not be done. The message says why, in words fit to show the user."""

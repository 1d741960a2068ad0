"""The options that share a tactic and a square: other facings, and other ways."""

from collections.abc import Sequence

from rules.engine.play import Option


def facings_among(options: Sequence[Option], chosen: Option) -> dict[int, int]:
    """For each facing that the chosen option could have, the place of the one most like it."""
    alike = [
        (option != chosen, option.variant != chosen.variant, place, facing)
        for place, option in enumerate(options)
        if (facing := _free_facing(option)) is not None and option.target == chosen.target
    ]
    places = {facing: place for *_, place, facing in sorted(alike, reverse=True)}
    return dict(sorted(places.items())) if len(places) > 1 else {}


def ways_among(options: Sequence[Option], chosen: Option) -> list[int]:
    """The places of the options that a change of facing does not lead to, and the chosen one's."""
    facings = {option.target: option.facing for option in reversed(options)}
    facings[chosen.target] = chosen.facing
    return [
        place
        for place, option in enumerate(options)
        if _free_facing(option) in (None, facings[option.target])
    ]


def _free_facing(option: Option) -> int | None:
    """A path that stops short of its square, as a charge's does, leaves no choice of facing."""
    stops_short = option.square and option.path and option.path[-1] != option.square
    return None if stops_short else option.facing

"""What units come to when they are put together."""

from collections import Counter
from collections.abc import Sequence

from rules.questions import Answers
from rules.sheets import Sheet
from rules.swrpg.stats import Stats
from rules.working import Figure


def army_figures(
    sheets: Sequence[Sheet], commander_rating: int, house_rules: Answers
) -> Sequence[Figure]:
    """Its Points (section 6), and the two figures that its initiative is rolled with (4.3)."""
    units = [Stats.of(sheet.profile) for sheet in sheets]
    alike = Counter(
        figure.value or 0 for sheet in sheets for figure in sheet.stats if figure.key == "points"
    )
    points = sum(each * count for each, count in alike.items())
    terms = " + ".join(f"{count} × {each}" for each, count in alike.items())
    quality = max((unit.quality for unit in units), default=0)
    leadership = max((unit.leadership for unit in units), default=0)
    return (
        Figure("points", "Points", points, f"{points:,}", terms or "No unit is fit to fight"),
        Figure("quality", "Best Quality", quality, str(quality), "Ability dice for initiative"),
        Figure(
            "leadership", "Best Leadership", leadership, str(leadership), "Upgrades for initiative"
        ),
    )


def why_cannot_attach(sheet: Sheet, rating: int, level: int) -> str:
    return "A unit's commander is one of its own figures. Change those to give it another."

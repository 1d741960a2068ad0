from dataclasses import dataclass

from battles.setup.listings import campaign_battles
from campaign.models import Role
from campaign.viewer import Viewer
from units.visibility import visible_units


@dataclass(frozen=True)
class Step:
    """One of the things that a new campaign needs."""

    label: str
    hint: str
    route: str
    done: bool


def first_steps(viewer: Viewer) -> list[Step]:
    """The GM's way to a first battle. Empty once there has been one."""
    if not viewer.is_gm or campaign_battles(viewer).exists():
        return []
    campaign, has_units = viewer.campaign, visible_units(viewer).exists()
    armies = campaign.words.armies
    return [
        Step(
            "Import a roster",
            "Paste or upload the spreadsheet of your units.",
            "roster-import",
            has_units,
        ),
        Step(
            "Add factions",
            f"A war needs two. Each has its own treasury and {armies}.",
            "faction-create",
            campaign.factions.count() > 1,
        ),
        Step(
            "Recruit units",
            "With no spreadsheet, raise them from designs.",
            "unit-recruit",
            has_units,
        ),
        Step(
            "Invite players",
            "They join by a link, and see only their own forces.",
            "member-list",
            campaign.members.filter(role=Role.PLAYER).exists(),
        ),
        Step("Fight a battle", f"Pick the {armies} and a map.", "battle-create", done=False),
    ]

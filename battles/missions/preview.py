"""A mission as it would be deployed. Nothing is saved."""

from battles.board.page import BoardPage
from battles.missions.roll import MissionRoll
from battles.missions.selectors import mission_rules
from battles.models import Battle
from battles.setup.selectors import fit_units
from campaign.viewer import Viewer
from military.models import Army
from rules.dice import KeyedDice
from rules.missions import PLAYER, Plan, Recruit
from units.designs.selectors import sheet_for


def preview(viewer: Viewer, plan: Plan, army: Army | None) -> BoardPage:
    """With no army, the starter's takes its place."""
    campaign = viewer.campaign
    rules = mission_rules(campaign)
    battle = Battle(campaign=campaign, system_key=campaign.system_key)
    roll = MissionRoll(viewer, battle, plan)
    if army:
        player = roll.enter_player(army, fit_units(campaign, [army])[army.pk])
    else:
        starter, designs = rules.starter(), campaign.system.units.STARTER_DESIGNS
        recruits = [Recruit(name, sheet_for(designs[name], campaign)) for name in starter.designs]
        player = roll.enter_unsaved(starter.army, PLAYER, recruits)
    state = roll.start(player)
    battle.rules.play(state, rules.OPENING, KeyedDice(battle.seed))
    return BoardPage(battle, state, step=0)

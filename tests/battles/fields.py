"""Small battles to test on, and the clicks that play them."""

from django.urls import reverse

from battles.play.services import battle_order
from battles.setup.entrants import Entrant
from battles.setup.services import battle_create
from rules.board import Board
from rules.tome.battle.orders import Act, Begin, Deed, EndTurn
from tests.factories import FOOTMEN, ArmyFactory, CharacterFactory, UnitFactory

GUARD = {"race": "dwarf", "armor": "heavy", "elite": 3}  # HP 7, Damage 2.
STEP_IN = Act(1, Deed.MOVE, ((1, 0),))


def plain(width=10, height=10):
    return Board(width, height, ("open",) * (width * height), (0,) * (width * height))


def entrant(faction, side, *units, name=None, rating=1):
    """An army of (name, design, square) units. A square of None is deployed automatically."""
    army = ArmyFactory(faction=faction, name=name or f"Host of {faction}")
    CharacterFactory(army=army, name=f"Lord of {faction}", rating=rating, commands=True)
    squares = {
        UnitFactory(faction=faction, army=army, name=name, answers=answers).pk: square
        for name, answers, square in units
    }
    return Entrant(army, side, {pk: square for pk, square in squares.items() if square})


def deployed(gm, *entrants, board=None, **kwargs):
    return battle_create(
        actor=gm, name="Harrow Ford", entrants=entrants, board=board or plain(), **kwargs
    )


def give(viewer, battle, *orders):
    battle_order(actor=viewer, battle=battle, revision=battle.revision, orders=orders)


def duel(gm, vael, horde, **kwargs):
    battle = deployed(
        gm,
        entrant(vael, 1, ("Guard", GUARD, (0, 0))),
        entrant(horde, 2, ("Footmen", FOOTMEN, (2, 0))),
        **kwargs,
    )
    give(gm, battle, Begin())
    return battle


def fight_out(gm, battle):
    """S1 to its end: the guard is left on 3 HP, and the footmen are Broken."""
    for order in (STEP_IN, EndTurn(), EndTurn()):
        give(gm, battle, order)


def tokens(battle):
    battle.refresh_from_db()
    return {token.name: token for token in battle.rules.scene(battle.state()).tokens}


def url(route, campaign):
    return reverse(route, args=[campaign.pk])

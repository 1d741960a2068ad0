from random import Random

from django.urls import reverse

from battles.aftermath.reversal import aftermath_reverse
from battles.aftermath.services import aftermath_apply
from battles.clashes.results import Sequel
from battles.play.services import Stretch, battle_autoplay
from military.models.marches import key_of


def attack(campaign, attacker, defender):
    page = reverse("clash-create", args=[campaign.pk])
    return f"{page}?attacker={key_of(attacker)}&defender={key_of(defender)}"


def fight(gm, battle):
    while battle.status == "live":
        battle_autoplay(
            actor=gm, battle=battle, revision=battle.revision, stretch=Stretch.BATTLE, rng=Random(1)
        )


def apply(gm, battle, **sequel):
    aftermath_apply(
        actor=gm,
        battle=battle,
        revision=battle.revision,
        verdicts={},
        loot={},
        sequel=Sequel(**sequel),
    )


def take_back(gm, battle):
    aftermath_reverse(actor=gm, battle=battle, revision=battle.revision)


def fresh(row):
    return type(row).objects.get(pk=row.pk)

from functools import reduce
from operator import or_
from random import Random

import msgspec
import pytest

from rules.battletech.battle import combat
from rules.battletech.battle.state import clone
from rules.battletech.battle.unit import Target
from rules.battletech.catalogue import TRANSPORT
from rules.battletech.ground import Side
from rules.dice import RandomDice
from tests.rules.battletech.battle.combat.duel import Duel
from tests.rules.battletech.mechs import BRUISER, CLANSMAN, GUNSHIP, SCOUT, TROOPER

DECODER = msgspec.json.Decoder(list[reduce(or_, combat.FACTS)])
SWITCHES = ("group_fire", "cluster_dice", "floating_criticals", "players_eject")


def fight_a_turn(duel, rng):
    referee, state = duel.referee, duel.state
    pairs = (duel.red, Target(2)), (duel.blue, Target(1))
    for unit, _ in pairs:
        if combat.can_stand(unit):
            combat.stand_up(referee, unit, 0)
    combat.end_phase(referee)
    for unit, target in pairs:
        lie = combat.Situation(rng.randint(1, 7), rng.choice(list(Side)))
        shots = {shot.mount: shot for shot in combat.possible_shots(state, unit, target, lie)}
        combat.declare_fire(referee, unit, [shot for shot in shots.values() if shot.number <= 12])
    for unit, _ in pairs:
        combat.resolve_fire(referee, unit)
    combat.end_phase(referee)
    for unit, target in pairs:
        swings = combat.possible_swings(state, unit, target, combat.Situation())
        combat.declare_swings(referee, unit, [s for s in swings if s.number <= 12][-1:])
        combat.resolve_swings(referee, unit)
    combat.end_phase(referee)
    combat.heat_phase(referee)
    combat.wake_pilots(referee)


@pytest.mark.parametrize("seed", range(40))
def test_a_random_duel_stays_sound_and_replays_from_its_stored_events(seed):
    rng = Random(seed)
    sheets = rng.sample([SCOUT, TROOPER, GUNSHIP, BRUISER, CLANSMAN, TRANSPORT], 2)
    duel = Duel(*sheets, dice=RandomDice(rng), **{name: rng.random() < 0.3 for name in SWITCHES})
    replayed = clone(duel.state)
    for _ in range(12):
        fight_a_turn(duel, rng)

    events = DECODER.decode(msgspec.json.encode(duel.referee.events))
    for event in events:
        event.apply(replayed)
    assert replayed == duel.state
    assert all(str(line).endswith(".") for line in duel.lines)
    blows = list(filter(None, map(combat.blow, events)))
    for unit in duel.state.units:
        assert unit.damage == unit.damage.within(unit.sheet)
        assert unit.damage.points == sum(blow.amount for blow in blows if blow.to == unit.id)
        assert unit.shots == unit.swings == unit.checks == ()

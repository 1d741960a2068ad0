"""The campaign's war on the map, with a secret planted in each state, regiment and march."""

from dataclasses import replace

from battles.clashes.roll import Terms
from battles.clashes.services import clash_start
from battles.clashes.sides import Sides
from battles.zoom.services import clash_zoom, zoom_table_save
from campaign.clock.services import clock_advance
from campaign.models import LedgerEntry
from military.marches.camps import camp_pitch
from military.marches.forces import forces_named
from military.marches.services import march_order
from military.models import March
from military.raising.plans import plan_raising
from military.raising.services import armies_raise
from military.regiment_pay.services import regiment_pay_set
from military.requests.marching import MarchOut
from military.requests.services import deed_submit
from military.worlds.drafts import draft_save
from muster.samples.story import Story
from tests.factories import ArmyFactory, DesignFactory
from tests.worlds import plain_world, regiment, small_world

HIDDEN_TROOPS = {1: 73_519, 2: 64_827}  # By state.
WAYPOINTS = {1: (137.3, 10), 2: (461.9, 10)}


class War:
    def __init__(self, gm, vael, horde):
        self.gm, self.vael = gm, vael
        self.world = world = small_world(gm, vael, horde)
        world.warnings = ["gmsecret warning"]
        world.save()
        fingerprint = plan_raising(world, None).fingerprint
        self.raising = armies_raise(actor=gm, state=None, fingerprint=fingerprint)
        for levy in self.raising.levies.all():
            levy.regiment.retired = levy.regiment.restorable = True
            levy.regiment.name = "gmsecret levy"
            levy.regiment.save()
        self.hidden, self.revealed = {}, {}
        for state, x in zip(world.states.all(), (20, 480), strict=True):
            self._plant(state, x)
        regiment_pay_set(actor=gm, pays=True, rates={"archers": 1})

    def _plant(self, state, x):
        secret, number = f"{state.faction}secret".lower(), state.number
        state.type = state.form = secret
        state.save()
        common = {"state": number, "x": x, "note": f"{secret} note"}
        troops = {"infantry": HIDDEN_TROOPS[number]}
        self.hidden[number] = regiment(self.world, name=f"{secret} guard", troops=troops, **common)
        self.revealed[number] = regiment(
            self.world, name=f"Banner of {state}", revealed=True, y=100, **common
        )
        pickets = ArmyFactory(faction=state.faction, name=f"{secret} pickets")
        camp_pitch(actor=self.gm, army=pickets, place=(x, 150))

    def march(self):
        """Both revealed regiments set out, and two hidden ones meet on the first day."""
        campaign = self.gm.campaign
        for number, banner in self.revealed.items():
            march = self._order(banner, WAYPOINTS[number])
            secret = f"{banner.state.faction}secret ford".lower()
            March.objects.filter(pk=march.pk).update(destination=secret)
        scouts = regiment(self.world, 1, 295, 250, name="vaelsecret outriders")
        regiment(self.world, 2, 305, 250, name="hordesecret ambush")
        self._order(scouts, (400, 250))
        clock_advance(actor=self.gm, from_day=campaign.today, to_day=campaign.today + 1)

    def _order(self, marcher, point):
        (force,) = forces_named([f"r{marcher.pk}"]).values()
        return march_order(actor=self.gm, force=force, waypoints=[point])

    def fight(self, player):
        """A settled battle, a running one, and one that is zoomed in. None is public."""
        gm, story, terms = self.gm, Story(self.gm), Terms(seed="seedsecret")
        design = DesignFactory(campaign=gm.campaign)
        zoom_table_save(
            actor=gm, rows={kind.name: (design, 1000) for kind in self.world.unit_types}
        )
        self.settled, self.running = (
            clash_start(actor=gm, attackers=self._line(1), defenders=self._line(2), terms=terms)
            for _ in range(2)
        )
        story.fight(self.settled)
        story.settle(self.settled, {})
        self.zoomed = clash_zoom(actor=gm, sides=Sides(self._line(1), self._line(2)), terms=terms)
        deed = MarchOut(gm.campaign, self.vael, f"r{self.hidden[1].pk}", [(30, 60)])
        deed_submit(actor=player, deed=deed, note="vaelsecret errand")

    def _line(self, state):
        note = ("vaelsecret", "hordesecret")[state - 1]
        return [regiment(self.world, state, 250, 150, name=f"clashsecret {state}", note=note)]

    def arguments(self):
        draft = draft_save(actor=self.gm, source=replace(plain_world(), name="gmsecret draft"))
        wages = self.vael.ledger.get(kind=LedgerEntry.Kind.REGIMENTS)
        return {
            "state_id": self.hidden[1].state_id,
            "regiment_id": self.hidden[1].pk,
            "raising_id": self.raising.pk,
            "meeting_id": self.world.meetings.get().pk,
            "clash-join": {"battle_id": self.running.number},
            "regiment-pay-detail": {"entry_id": wages.pk},
            "world-preview": {"key": draft.key},
            "world-discard": {"key": draft.key},
        }

    def queries(self):
        force = {"force": f"r{self.hidden[1].pk}"}
        return {
            **dict.fromkeys(["march-order", "march-quote", "march-halt"], force),
            "unit-type-edit": {"name": "archers"},
            "unit-type-remove": {"name": "archers"},
            "clash-create": {"attacker": force["force"], "defender": f"r{self.hidden[2].pk}"},
        }

    def form(self):
        guard = self.hidden[1]
        return {
            "state": guard.state_id,
            "regiment": guard.pk,
            "regiments": guard.pk,
            "force": f"r{guard.pk}",
            "world": self.world.pk,
        } | {"x": 9, "y": 9, "alert": 2, "sure": "on", "revealed": "yes"}

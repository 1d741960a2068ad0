"""Drafts, a stock to draw on, and dice that show what a test needs."""

from rules.battletech import missions
from rules.battletech.missions.steps import StepDice
from rules.battletech.units.sheets import sheet_of
from rules.missions import Draft, Face, Recruit, Stock
from tests.rules.battletech.mechs import mech


def design(name, tons, **given):
    return Recruit(name, sheet_of(mech(name, tons=tons, **given), {}))


DESIGNS = [
    design(f"{'Clan' if clan else 'Sphere'} {tons}", tons, clan=clan)
    for tons in (20, 35, 40, 55, 60, 75, 80, 100)
    for clan in (False, True)
]


def planned(seed="seed", *, picks=None, rerolls=None, boardless=True, stock=None, **answers):
    draft = Draft(
        seed=seed, answers=answers, picks=picks or {}, rerolls=rerolls or {}, boardless=boardless
    )
    return missions.plan(draft, stock or Stock(designs=DESIGNS))


def steps(plan):
    return {step.key: step for section in plan.sections for step in section.steps}


def load_dice(monkeypatch, faces):
    """The steps named in `faces` roll those faces, and the rest roll as usual."""
    usual = StepDice.roll

    def roll(self, sides=6):
        if not (left := faces.get(self._key)):
            return usual(self, sides)
        self.faces.append(Face(sides, left.pop(0)))
        return self.faces[-1].shows

    monkeypatch.setattr(StepDice, "roll", roll)

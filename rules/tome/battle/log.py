"""Each event as a sentence. They are in the past tense, which suits "Ogre" and "Pikes" alike."""

from collections.abc import Sequence

from rules.board import square_name
from rules.engine.mentions import joined
from rules.engine.play import Event
from rules.engine.scene import Line
from rules.tome.battle.events import characters, course, units
from rules.tome.battle.mentions import Names
from rules.tome.battle.orders import CHARGES, Deed
from rules.tome.battle.rulings.log import describe_ruling
from rules.tome.battle.state import Stance, State, Status
from rules.words import counted, ordinal
from rules.working import MINUS, Term, spell_out, total


def arithmetic(terms: Sequence[Term]) -> str:
    """ "2 Damage + 1 Charge = 3", or just "2 Damage"."""
    if len(terms) == 1:
        return spell_out(terms)
    return f"{spell_out(terms)} = {str(total(terms)).replace('-', MINUS)}"


def describe(state: State, event: Event) -> Line | None:
    names = Names(state)
    for part in (_phases, _armies, _units, _heroes, _gm, describe_ruling):
        if line := part(names, event):
            return line
    return None


def _phases(names: Names, event: Event) -> Line | None:
    match event:
        case course.Deployed(units=((unit, square),)):
            return Line((names.unit(unit), f" deployed at {square_name(square)}."))
        case course.Deployed():
            return Line(("The armies were deployed automatically.",))
        case course.RoundBegan():
            return Line((f"Approach, round {event.round}",), heading=True)
        case course.ApproachEnded(battle_order=()):
            rounds = counted(event.rounds, "round")
            return Line((f"The approach ended after {rounds}, with no army able to attack.",))
        case course.ApproachEnded():
            order = joined(map(names.army, event.battle_order), ", then ")
            tie = "Ties go to the higher Commander Rating, then to setup order."
            return Line(
                ("The approach ended. The Battle Order began with ", *order, "."),
                tie if len(order) > 1 else "No other army could attack yet.",
            )
        case course.TurnBegan():
            return Line((f"Turn {event.turn}",), heading=True)
        case course.Stalled():
            return Line(("The battle reached a stalemate.",), event.reason)
        case course.PlayedOn():
            return Line(("The GM chose to play on.",))
        case course.Ended():
            return Line((event.result.reason,))
    return None


def _armies(names: Names, event: Event) -> Line | None:
    match event:
        case course.Passed():
            return Line((names.army(event.army), " passed."))
        case course.CommandsRolled():
            return Line(
                (names.army(event.army), f" rolled {counted(event.commands, 'command')}."),
                f"Commander Rating {event.rating} + d4 ({event.face})",
            )
        case course.Committed():
            place = f" attacked, and took {ordinal(event.place)} place in the Battle Order."
            return Line((names.army(event.army), place))
        case course.MoraleFell():
            return Line(
                ("The morale of ", names.army(event.army), f" fell to {event.morale}."),
                arithmetic(event.terms),
            )
        case course.Routed():
            working = f"Morale reached 0. {counted(len(event.units), 'unit')} became Uncontrolled."
            if event.steadfast:
                working += f" {counted(event.steadfast, 'unit')} without Morale fought on."
            return Line((names.army(event.army), " routed."), working)
        case course.ArmyWithdrew():
            return Line((names.army(event.army), " withdrew from the battle."))
    return None


def _units(names: Names, event: Event) -> Line | None:
    match event:
        case units.Moved():
            verb = "fled" if event.tactic is None else "moved"
            verb = "charged" if event.tactic in CHARGES else verb
            verb = "rushed" if event.tactic is Deed.RUSH else verb
            way = f"from {square_name(event.origin)} to {square_name(event.path[-1])}"
            working = f"Cost {arithmetic(event.cost)}, out of {spell_out(event.points)}"
            return Line((names.unit(event.unit), f" {verb} {way}."), working)
        case units.Banked():
            paid = f"{event.paid} of the {total(event.cost)} needed"
            text = f" had paid {paid} to enter {square_name(event.toward)}."
            return Line((names.unit(event.unit), text), arithmetic(event.cost))
        case units.TookStance(stance=Stance.FORTIFY):
            working = f"DR {event.cover} from cover, and +1 melee damage"
            return Line((names.unit(event.unit), " Fortified."), working)
        case units.TookStance():
            return Line((names.unit(event.unit), " Set for battle."), "+1 melee damage")
        case units.Locked():
            enemies = joined(map(names.unit, event.enemies))
            return Line((names.unit(event.unit), " locked ", *enemies, " in melee."))
        case units.Hurt():
            return _hurt(names, event)
        case units.Lost():
            if event.status is Status.BROKEN:
                return Line((names.unit(event.unit), " broke."), "Broken at 0 HP")
            return Line((names.unit(event.unit), " perished."), "Destroyed at 0 HP")
        case units.Fled():
            return Line(
                (names.unit(event.unit), f" fled the field at {square_name(event.square)}.")
            )
    return None


def _hurt(names: Names, event: units.Hurt) -> Line:
    victim, amount = names.unit(event.unit), event.damage or "no damage"
    change = f"HP {event.change}"
    working = f"{arithmetic(event.terms)}. {change}"
    if event.by is not None:
        verbs = {units.Harm.STRIKE_BACK: " struck back at ", units.Harm.SHOT: " shot "}
        parts = (names.unit(event.by), verbs.get(event.harm, " hit "), victim, f" for {amount}.")
        return Line(parts, f"Range {event.distance}: {working}" if event.distance else working)
    if event.harm is units.Harm.LEADER:
        return Line(("The Leader of ", victim, " was killed or neutralised."), change)
    if event.harm is units.Harm.CHARGE:
        return Line((victim, f" took {amount} from the Charge."), f"It ignores DR. {change}")
    return Line((victim, f" took {amount} from the spell."), working)


def _heroes(names: Names, event: Event) -> Line | None:
    match event:
        case characters.HeroAttached():
            return Line(
                (names.character(event.hero), " took charge of ", names.unit(event.unit), ".")
            )
        case characters.HeroDetached():
            place = f" at {square_name(event.square)}."
            return Line(
                (names.character(event.hero), " parted from ", names.unit(event.unit), place)
            )
        case characters.HeroMoved():
            return Line((names.character(event.hero), f" moved to {square_name(event.square)}."))
        case characters.HeroShot():
            harm = f" for {event.damage} damage, with a DC {event.dc} Reflex save for half."
            volley = total(event.terms)
            return Line(
                (names.unit(event.by), " shot at ", names.character(event.hero), harm),
                f"Range {event.distance}: {arithmetic(event.terms)}. "
                f"Damage 10 × {volley}, DC 10 + {volley}",
            )
        case characters.LeaderAttacked():
            return _leader_attacked(names, event)
        case characters.HeroCaught():
            harm = "" if event.damage is None else f" ({event.damage} damage)"
            text = f" stood in the spell's area{harm}. Play its effect at the table."
            return Line((names.character(event.hero), text))
    return None


def _leader_attacked(names: Names, event: characters.LeaderAttacked) -> Line:
    attack = (names.character(event.hero), " attacked the Leader of ", names.unit(event.unit))
    if event.shield is not None:
        return Line(
            (*attack, ", shielded by ", names.unit(event.shield), "."),
            "The hero's unit takes the damage in its own exchange.",
        )
    if not event.damage:
        return Line((*attack, " again."), "The unit hurts the hero only once a turn.")
    return Line((*attack, f" and took {event.damage} damage."), f"10 × {event.unit_damage} Damage")


def _gm(names: Names, event: Event) -> Line | None:
    match event:
        case characters.SpellCast():
            spell = event.name or "A spell"
            if not event.effective:
                working = f"It covered {event.coverage}% of each square, and needed over 50%."
                return Line((f"{spell} was cast, but covered too little to matter.",), working)
            power = f"Level {event.level}" if event.damage is None else f"{event.damage} damage"
            return Line((f"{spell} was cast.",), f"{power}, over {event.coverage}% of each square")
        case characters.CommanderDied():
            heir = "nobody" if event.successor is None else names.character(event.successor)
            fallen, army = names.character(event.commander), names.army(event.army)
            return Line(
                (fallen, " died, and ", heir, " took command of ", army, "."),
                f"Commands are now {event.rating} + d4.",
            )
    return None

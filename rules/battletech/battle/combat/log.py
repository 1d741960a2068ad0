"""Each event of combat as a sentence, with its dice and arithmetic."""

from rules.battletech.battle.combat import wording
from rules.battletech.battle.combat.events import attacks, harm, strain
from rules.battletech.battle.combat.wording import against, mention, sentences
from rules.battletech.battle.referee import shown
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Target
from rules.engine.mentions import Parts, joined
from rules.engine.play import Event
from rules.engine.scene import Line
from rules.words import counted, listed
from rules.working import spell_out, total


def describe(state: State, event: Event) -> Line | None:
    """None for an event that is not combat's, or that needs no line."""
    return (
        _attack(state, event)
        or _harm(state, event)
        or _balance(state, event)
        or _pilot(state, event)
        or _heat(state, event)
    )


def _about(state: State, unit: int, text: str, *working: str) -> Line:
    return Line((mention(state, unit), text), sentences(*working))


def _target(state: State, target: Target) -> Parts:
    return ("a building",) if target.unit is None else (mention(state, target.unit),)


def _attack(state: State, event: Event) -> Line | None:
    match event:
        case attacks.FireDeclared():
            targets = dict.fromkeys(shot.target for shot in event.shots)
            units = joined(mention(state, each.unit) for each in targets if each.unit is not None)
            building = any(each.unit is None for each in targets)
            rest = (" and a building." if units else "a building.") if building else "."
            aimed = f" aimed {counted(len(event.shots), 'weapon')} at "
            mounts = state.unit[event.unit].sheet.mounts
            numbers = (
                f"{mounts[shot.mount].weapon.name} {wording.needing(shot.number)}"
                for shot in event.shots
                if shot.mount < len(mounts)
            )
            return Line((mention(state, event.unit), aimed, *units, rest), listed(numbers))
        case attacks.WeaponFired(shot=shot):
            how = " (double fire)" * shot.double + " (cluster shot)" * shot.cluster
            result = wording.outcome(event.harm, event.damage) + " The gun jammed." * event.jammed
            verb = " hit " if event.damage else " missed "
            parts = (verb, *_target(state, shot.target), f" with its {event.weapon}{how}{result}")
            working = sentences(
                wording.to_hit(shot.terms, shot.number, event.roll),
                wording.cluster(event.cluster),
                wording.dice(event.harm),
            )
            return Line((mention(state, event.unit), *parts), working)
        case attacks.SwingsDeclared(swings=(first, *more)):
            what = "two punches" if more else wording.swing(first)
            parts = (f" aimed {what} at ", *_target(state, first.target), ".")
            return Line((mention(state, event.unit), *parts))
        case attacks.Swung(swing=swing):
            result = wording.outcome(event.harm, swing.damage * event.hit)
            verb = " hit " if event.hit else " missed "
            parts = (verb, *_target(state, swing.target), f" with {wording.swing(swing)}{result}")
            working = sentences(
                wording.to_hit(swing.terms, swing.number, event.roll),
                f"Damage {swing.damage}: {swing.working}" * event.hit,
                wording.dice(event.harm),
            )
            return Line((mention(state, event.unit), *parts), working)
        case attacks.Overkill():
            parts = (" spent the rest of its attack on the wreck of ", mention(state, event.target))
            return Line((mention(state, event.unit), *parts, "."))
    return None


def _harm(state: State, event: Event) -> Line | None:
    match event:
        case harm.DamageTaken():
            took = f" took damage from {event.cause}" if event.cause else " took further damage"
            return _about(
                state, event.unit, took + wording.outcome(event.harm), wording.dice(event.harm)
            )
        case harm.BlownOff():
            text = f" had its {event.location.label} blown off."
            return _about(state, event.unit, text, f"Critical roll {shown(event.roll)}")
        case harm.Exploded():
            text = f" had its {event.what} explode, for {event.damage} damage."
            return _about(state, event.unit, text, event.working)
        case harm.CriticalsRolled():
            text = f" took {counted(event.count, 'critical hit')} in the {event.location.label}"
            text += ", with nothing left there to hit." if event.wasted else "."
            return _about(state, event.unit, text, f"Critical roll {shown(event.roll)}")
        case harm.SlotHit():
            text = f" was hit in the {event.name} ({event.location}, slot {event.slot + 1})."
            tries = ", then ".join(" and ".join(map(str, dice)) for dice in event.dice)
            return _about(
                state, event.unit, text, f"Rolled {tries}" if tries else "The only slot left"
            )
        case harm.VehicleCritical():
            text = " lost its launcher." if event.lost else " escaped a critical hit."
            text = " took a fatal critical hit." if event.fatal else text
            return _about(state, event.unit, text, f"Critical roll {shown(event.roll)}")
        case harm.MotiveRolled():
            text = f" was slowed from {event.before} to {event.after} cruise MP."
            text = " escaped motive damage." if event.after == event.before else text
            working = f"Motive roll {shown(event.roll)} + {event.modifier} for the side struck"
            return _about(
                state, event.unit, " was immobilised." if event.stalled else text, working
            )
        case harm.PutOut():
            return _about(state, event.unit, f" is out of the battle: {event.why}.")
    return None


def _balance(state: State, event: Event) -> Line | None:
    match event:
        case strain.PilotingRolled():
            text = f" {'passed' if event.passed else 'failed'} a piloting roll ({event.reason})."
            if event.helpless:
                return _about(state, event.unit, text, "Unconscious or shut down, so no roll")
            return _about(
                state, event.unit, text, against(total(event.terms), event.roll, event.terms)
            )
        case strain.Toppled():
            return _about(state, event.unit, f" could not stay up: {event.why}.")
        case strain.Fell():
            height = f" {counted(event.levels, 'level')}" if event.levels else ""
            text = (
                f" fell{height} on its {wording.FALLEN_ON[event.side]}{wording.outcome(event.harm)}"
            )
            facing = f"Facing die {event.die}: {wording.turn(event.turned)}" if event.die else ""
            damage = f"Damage {event.damage}: {event.working}"
            return _about(state, event.unit, text, facing, damage, wording.dice(event.harm))
        case strain.TriedToStand(facing=int()):
            return _about(state, event.unit, " stood up.")
    return None


def _pilot(state: State, event: Event) -> Line | None:
    match event:
        case strain.PilotWounded():
            wounds = counted(event.after - event.before, "wound")
            text, working = f"took {wounds} from {event.cause}, making {event.after}", ""
        case strain.PilotLost():
            text, working = event.how, ""
        case strain.ConsciousnessRolled():
            text = "stayed conscious" if event.awake else "passed out"
            working = against(event.number, event.roll)
        case strain.WakingRolled():
            text = "woke up" if event.awake else "stayed unconscious"
            working = against(event.number, event.roll)
        case _:
            return None
    return Line(("The pilot of ", mention(state, event.unit), f" {text}."), working)


def _heat(state: State, event: Event) -> Line | None:
    match event:
        case strain.HeatSettled() if event.before or event.after:
            change = (
                f"{'heated' if event.after > event.before else 'cooled'} from {event.before} to"
            )
            change = "held its heat at" if event.after == event.before else change
            return _about(state, event.unit, f" {change} {event.after}.", spell_out(event.terms))
        case strain.ReactorTested():
            if event.was_down:
                text = " restarted." if event.running else " stayed shut down."
            else:
                text = " avoided shutting down." if event.running else " shut down."
            why = "Cool enough to need no roll" if event.running else "Too hot for a roll"
            return _about(
                state, event.unit, text, against(event.number, event.roll) if event.roll else why
            )
        case strain.AmmunitionTested():
            text = " kept its ammunition cool." if event.safe else " overheated its ammunition."
            return _about(state, event.unit, text, against(event.number, event.roll))
    return None

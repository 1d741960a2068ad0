"""What the chronicle says of a clash."""

from collections.abc import Sequence

from battles.clashes.tolls import Toll
from battles.models import Battle, Clash
from campaign.chronicle.services import chronicle_write
from campaign.models import ChronicleEntry, Faction
from campaign.viewer import Viewer
from military.models import State
from rules.words import listed

Audience = ChronicleEntry.Audience


def chronicle_clash(actor: Viewer, clash: Clash, tolls: Sequence[Toll]) -> None:
    """Each state's players learn their own losses. The outcome goes to all who could watch."""
    battle = clash.battle

    def tell(text: str, known_to: Faction | Audience) -> None:
        text = f"{battle}: {text}"
        chronicle_write(actor=actor, text=text, known_to=known_to, battle_number=battle.number)

    by_state: dict[State, list[Toll]] = {}
    for toll in tolls:
        if regiment := toll.contingent.regiment:
            by_state.setdefault(regiment.state, []).append(toll)
    for state, own in by_state.items():
        tell(_account(battle, state, own), state.faction or Audience.GM)
    if clash.outcome:
        forces = battle.forces.select_related("faction")
        factions = [*(force.faction for force in forces), *(state.faction for state in by_state)]
        told: list[Faction | Audience] = [each for each in dict.fromkeys(factions) if each]
        for known_to in [Audience.EVERYONE] if battle.public else told or [Audience.GM]:
            tell(clash.outcome, known_to)


def _account(battle: Battle, state: State, tolls: Sequence[Toll]) -> str:
    """A public battle's result has an entry of its own, so only a private one's is told here."""
    how = "" if battle.public else f" {_how_it_fared(battle, tolls[0].contingent.force.side)}, and"
    lost, came = sum(toll.lost for toll in tolls), sum(toll.contingent.total for toll in tolls)
    text = f"{state.with_faction}{how} lost {lost:,} of {came:,} troops."
    if gone := [toll.contingent.name for toll in tolls if not toll.left]:
        text += f" Nothing is left of {listed(gone)}."
    return text


def _how_it_fared(battle: Battle, side: int) -> str:
    foes = listed(force.name for force in battle.forces.exclude(side=side))
    if battle.winner is None:
        return f"drew with {foes}"
    return f"beat {foes}" if battle.winner == side else f"was beaten by {foes}"

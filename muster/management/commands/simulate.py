import json
import time
from pathlib import Path

from django.core.management.base import CommandError, CommandParser

from muster.management.base import MusterCommand
from rules.engine import battle_file
from rules.engine.codec import encode
from rules.engine.simulation import MOST_RUNS
from rules.engine.workers import Job, simulate
from rules.refusal import Refusal
from rules.registry import BATTLE_RULES
from rules.words import listed

SAMPLES = listed(sorted(BATTLE_RULES), "or")


class Command(MusterCommand):
    help = "Lets bots fight a battle many times, and prints the count as JSON. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("scenario", help=f"A sample ({SAMPLES}), or an exported battle.")
        parser.add_argument(
            "--runs", type=int, default=1000, help=f"1,000 by default, and {MOST_RUNS:,} at most."
        )
        parser.add_argument("--seed", default="0", help="The same seed gives the same result.")

    def handle(self, *, scenario: str, runs: int, seed: str, **options: object) -> None:
        try:
            system_key, state = opening_of(scenario)
            started = time.perf_counter()
            tally = simulate(Job(system_key, encode(state), str(seed)), runs)
        except Refusal as refusal:
            raise CommandError(" ".join(str(refusal).split())) from None
        sides = sorted({army.side for army in BATTLE_RULES[system_key].scene(state).armies})
        summary = {
            "runs": tally.runs,
            "wins": {side: tally.wins.get(side, 0) for side in sides},
            "draws": tally.draws,
            "mean_turns": round(tally.mean_turns, 2),
            "seconds": round(time.perf_counter() - started, 3),
        }
        self.stdout.write(json.dumps(summary, indent=2))


def opening_of(scenario: str) -> tuple[str, object]:
    """The key of the scenario's rule system, and its opening state."""
    if rules := BATTLE_RULES.get(scenario):
        return scenario, rules.start(rules.sample())
    try:
        with Path(scenario).open("rb") as opened:
            exported = battle_file.read(opened.read(battle_file.MOST_BYTES + 1))
    except OSError as error:
        raise Refusal(
            f"Cannot read {scenario!r}: {error.strerror}. Name a battle file, {SAMPLES}."
        ) from None
    return exported.system_key, exported.opening_state()

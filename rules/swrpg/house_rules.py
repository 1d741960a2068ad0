"""The numbers that are Muster's own rulings. Each is a campaign setting."""

from typing import Annotated

import msgspec
from msgspec import Struct

from rules.house_rules import Asked, questions_of
from rules.questions import Answers, defaults
from rules.system import Preset

UNITS = "Units"
RANGE = "Range"
GROUND = "Terrain"
ATTACKS = "Attacks"
SYMBOLS = "Spending symbols"
VICTORY = "Victory"
COSTS = "Price, training and pay"
SURCHARGES = "Surcharges, in per cent for each rank"
RECOVERY = "Recovery"


class HouseRules(Struct, frozen=True, kw_only=True):
    most_characteristic: Annotated[int, Asked(UNITS, "Highest characteristic", 6, 20)] = 10
    most_rank: Annotated[int, Asked(UNITS, "Highest talent rank", 1)] = 5
    most_leadership: Annotated[int, Asked(UNITS, "Highest Leadership")] = 5
    most_armor: Annotated[int, Asked(UNITS, "Highest Armor in a design", 1)] = 5
    infantry_move: Annotated[int, Asked(UNITS, "Infantry Move", 1)] = 2
    vehicle_move: Annotated[int, Asked(UNITS, "Vehicle Move", 1)] = 3
    infantry_armor: Annotated[int, Asked(UNITS, "Usual Infantry Armor")] = 0
    vehicle_armor: Annotated[int, Asked(UNITS, "Usual Vehicle Armor")] = 1

    close_squares: Annotated[int, Asked(RANGE, "Close range ends at", 1, 40, "In squares.")] = 1
    short_squares: Annotated[
        int, Asked(RANGE, "Short range ends at", 1, 40, at_least="close_squares")
    ] = 3
    medium_squares: Annotated[
        int, Asked(RANGE, "Medium range ends at", 1, 40, at_least="short_squares")
    ] = 5
    long_squares: Annotated[
        int, Asked(RANGE, "Long range ends at", 1, 40, at_least="medium_squares")
    ] = 7
    medium_armament: Annotated[int, Asked(RANGE, "Armament for Medium range", 1, 20)] = 3
    close_boosts: Annotated[int, Asked(RANGE, "Boosts at Close range")] = 1
    medium_setbacks: Annotated[int, Asked(RANGE, "Setbacks at Medium range")] = 1
    long_setbacks: Annotated[int, Asked(RANGE, "Setbacks at Long range")] = 2

    urban_infantry_cost: Annotated[int, Asked(GROUND, "Urban: cost for Infantry", 1)] = 1
    urban_vehicle_cost: Annotated[int, Asked(GROUND, "Urban: cost for a Vehicle", 1)] = 2
    urban_defense: Annotated[int, Asked(GROUND, "Urban: Defense for Infantry")] = 1
    rugged_infantry_cost: Annotated[int, Asked(GROUND, "Rugged: cost for Infantry", 1)] = 2
    rugged_vehicle_cost: Annotated[int, Asked(GROUND, "Rugged: cost for a Vehicle", 1)] = 2
    rugged_defense: Annotated[int, Asked(GROUND, "Rugged: Defense")] = 1

    flanking_boosts: Annotated[int, Asked(ATTACKS, "Boosts for flanking")] = 1
    most_defense: Annotated[int, Asked(ATTACKS, "Highest Defense")] = 4
    hit_morale: Annotated[int, Asked(ATTACKS, "Morale damage from a hit")] = 1
    rally_morale: Annotated[int, Asked(ATTACKS, "Morale for each advantage in a Rally", 1)] = 1

    advantage_morale: Annotated[int, Asked(SYMBOLS, "Morale for each advantage", 1)] = 1
    boost_advantage: Annotated[int, Asked(SYMBOLS, "Advantage for an ally's Boost", 1)] = 2
    threat_morale: Annotated[int, Asked(SYMBOLS, "Morale damage for each threat", 1)] = 1
    setback_threat: Annotated[int, Asked(SYMBOLS, "Threat for a Setback", 1)] = 2
    loss_threat: Annotated[int, Asked(SYMBOLS, "Threat for 1 Loss", 1)] = 3
    triumph_losses: Annotated[int, Asked(SYMBOLS, "Losses for a Triumph")] = 2
    triumph_morale: Annotated[int, Asked(SYMBOLS, "Morale damage for a Triumph")] = 2
    despair_losses: Annotated[int, Asked(SYMBOLS, "Losses for a Despair")] = 2
    despair_morale: Annotated[int, Asked(SYMBOLS, "Morale damage for a Despair")] = 2

    last_round: Annotated[int, Asked(VICTORY, "Last round", 1, 99)] = 12
    objective_score: Annotated[int, Asked(VICTORY, "Score for an objective each round", 1)] = 1
    winning_score: Annotated[int, Asked(VICTORY, "Score that wins with a lead", 1, 99)] = 5

    credits_per_point: Annotated[int, Asked(COSTS, "Credits for each Point", 0, 100_000)] = 300
    training_days: Annotated[
        int, Asked(COSTS, "Days of training", 0, 365, "For each Size, Quality and talent rank.")
    ] = 7
    pay_percent: Annotated[int, Asked(COSTS, "Monthly pay, in per cent of price", 0, 100)] = 10
    unpaid_morale: Annotated[int, Asked(COSTS, "Morale lost for each month owed")] = 1
    least_unpaid_morale: Annotated[int, Asked(COSTS, "Lowest Morale when unpaid", 1)] = 1

    armor_surcharge: Annotated[int, Asked(SURCHARGES, "Armor", 0, 500)] = 20
    defense_surcharge: Annotated[int, Asked(SURCHARGES, "Defense", 0, 500)] = 20
    terror_surcharge: Annotated[int, Asked(SURCHARGES, "Terror", 0, 500)] = 25
    assault_surcharge: Annotated[int, Asked(SURCHARGES, "Assault", 0, 500)] = 10
    elite_surcharge: Annotated[int, Asked(SURCHARGES, "Elite", 0, 500)] = 15
    guerrilla_surcharge: Annotated[int, Asked(SURCHARGES, "Guerrilla", 0, 500)] = 20
    dig_in_surcharge: Annotated[int, Asked(SURCHARGES, "Dig In", 0, 500)] = 10
    dig_in_improved_surcharge: Annotated[int, Asked(SURCHARGES, "Dig In (Improved)", 0, 500)] = 10
    at_launcher_surcharge: Annotated[int, Asked(SURCHARGES, "AT Launcher", 0, 500)] = 5
    fortify_surcharge: Annotated[int, Asked(SURCHARGES, "Fortify", 0, 500)] = 10
    droid_surcharge: Annotated[int, Asked(SURCHARGES, "Droid", 0, 500)] = 20
    fast_surcharge: Annotated[int, Asked(SURCHARGES, "Fast", 0, 500)] = 10
    apc_surcharge: Annotated[int, Asked(SURCHARGES, "APC", 0, 500)] = 5
    anti_armor_surcharge: Annotated[int, Asked(SURCHARGES, "Anti Armor", 0, 500)] = 10
    breakthrough_surcharge: Annotated[int, Asked(SURCHARGES, "Breakthrough", 0, 500)] = 5

    replacement_days: Annotated[int, Asked(RECOVERY, "Days between replacements", 1, 365)] = 7
    replacements_per_size: Annotated[int, Asked(RECOVERY, "Losses replaced for each Size")] = 1
    replacement_percent: Annotated[
        int,
        Asked(RECOVERY, "Cost of replacing every Loss", 0, 500, "In per cent of the price."),
    ] = 50
    broken_days: Annotated[int, Asked(RECOVERY, "Days that a Broken unit is away", 0, 365)] = 7

    @classmethod
    def of(cls, answers: Answers) -> "HouseRules":
        return msgspec.convert(dict(answers), cls)


QUESTIONS = questions_of(HouseRules())

PRESETS = (
    Preset(
        "standard", "Standard", "Muster's own numbers, as the manual has them.", defaults(QUESTIONS)
    ),
)

"""What an archive carries, and what it leaves out. Every model and field is one or the other."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.apps import apps
from django.db.models import Field, Model


@dataclass(frozen=True)
class Table:
    label: str  # The model's, as Django knows it.
    path: str  # The lookup that leads from a row to its campaign.
    carries: str
    omits: str = ""  # These take their defaults on import.

    @property
    def name(self) -> str:
        return self.label.lower()

    @cached_property
    def model(self) -> type[Model]:
        models = apps.get_models(include_auto_created=True)
        return next(model for model in models if model._meta.label == self.label)

    @cached_property
    def fields(self) -> "list[Field[Any, Any]]":
        fields = {field.name: field for field in self.model._meta.concrete_fields}
        return [fields[name] for name in self.columns]

    @cached_property
    def columns(self) -> list[str]:
        return self.carries.split()


C, F = "campaign", "faction__campaign"
U, B = f"unit__{F}", f"battle__{C}"
S, W = f"settlement__{B}", f"world__{C}"

# A table stands below those that it points at. It may point at its own earlier rows.
TABLES = (
    Table(
        "campaign.Campaign",
        "pk",
        "name system_key house_rules currency calendar_data start_day today players_manage "
        "last_battle_number",
    ),
    Table("campaign.Faction", C, "campaign name colour monthly_income keeps_books"),
    Table("campaign.Advance", C, "campaign from_day to_day author voided"),
    Table("campaign.LedgerEntry", F, "faction day kind amount memo author advance voided reverses"),
    Table(
        "campaign.ChronicleEntry",
        C,
        "campaign day text reason audience faction battle_number author advance voided",
    ),
    Table("campaign.ScheduledEvent", C, "campaign day text audience faction"),
    Table("campaign.RecurringPayment", C, "campaign source target amount memo first_day last_day"),
    Table("campaign.Transfer", f"sent__{F}", "sent received"),
    Table("units.CustomPart", C, "campaign kind key name answers"),
    Table("units.Design", C, "campaign name answers open_to_players retired"),
    Table(
        "units.Unit",
        F,
        "faction design name answers sheet_data status training_day ready_day payroll_day wounds "
        "arrears missed_pay_days in_battle paused_day refit_day rest_day takes_replacements "
        "return_day condition repair_day revealed public_note gm_note",
    ),
    Table("units.Numbering", F, "faction kind last"),
    Table("units.PayLine", f"entry__{F}", "entry unit unit_name upkeep paid arrears"),
    Table("units.UnitChange", f"advance__{C}", "advance unit before after"),
    Table("units.PayPolicy", F, "advance faction method"),
    Table("units.PayPolicy_chosen", U, "paypolicy unit"),
    Table("units.Deed", U, "unit entry text"),
    Table("units.Honour", U, "unit day title"),
    Table(
        "units.Course",
        U,
        "unit entry faction unit_name reforming day ready_day timed charged levy payment "
        "refund refitted",
    ),
    Table("units.Adjustment", U, "unit faction course day amount way payment"),
    Table(
        "units.Repair",
        U,
        "unit jobs summary day payment status advance ready_day before after old_crew",
    ),
    Table("military.Army", F, "faction name retired"),
    Table("military.Posting", U, "unit army"),
    Table("military.Character", f"army__{F}", "army name rating level commands hero unit fallen"),
    Table(
        "military.World",
        C,
        "campaign name source scale_data unit_types_data modifiers_data warnings march_speed "
        "fleet_speed meeting_distance pays_regiments pay_rates",
    ),
    Table("military.Atlas", W, "world gazetteer_data cells_data outlines"),
    Table(
        "military.State",
        W,
        "world number name full_name colour faction type form form_name expansionism relations "
        "alert geography",
    ),
    Table(
        "military.Regiment",
        f"state__{W}",
        "state number name icon troops naval note cell x y base_x base_y angle pinned revealed "
        "in_battle retired restorable footing",
    ),
    Table("military.Battlefield", W, "world name day x y battle_number public"),
    Table("military.Battlefield_states", f"state__{W}", "battlefield state"),
    Table("military.Raising", W, "world day title alerts undone"),
    Table("military.Levy", f"raising__{W}", "raising regiment replaced troops particulars"),
    Table("military.RegimentWage", F, "advance faction state_name regiment_name amount working"),
    Table("military.Camp", f"army__{F}", "army x y"),
    Table("military.March", W, "world regiment army day points destination speed covered status"),
    Table("military.Stage", f"march__{W}", "advance march start end"),
    Table(
        "military.Meeting",
        W,
        "world advance regiment army foe_regiment foe_army day outcome parted_day",
    ),
    Table(
        "military.Request",
        F,
        "faction author day kind wording note design count name army recipient regiment waypoints "
        "jobs "
        "cost upkeep status answer closed_by closed_day",
    ),
    Table("military.Request_units", U, "request unit"),
    Table(
        "military.ScoutReport",
        F,
        "faction day rough army_name banner commander lines remarks announcement withdrawn",
    ),
    Table("battles.SavedMap", C, "campaign name description drawing"),
    Table(
        "battles.Battle",
        C,
        "campaign number name day public status practice keeper on_paper story real_dice "
        "system_key format opening current revision length turn acting winner summary",
        omits="seed rerolls watch_key table_key replay_key",
    ),
    Table("battles.Step", B, "battle number revision turn order events author rolled struck"),
    Table("battles.Force", B, "battle number name side faction army control temperament"),
    Table("battles.Combatant", B, "battle number unit sheet_data"),
    Table("battles.Officer", B, "battle number character"),
    Table("battles.Draft", f"combatant__{B}", "combatant"),
    Table("battles.Settlement", B, "battle day"),
    Table("battles.Settlement_ledger", S, "settlement ledgerentry"),
    Table("battles.Settlement_chronicle", S, "settlement chronicleentry"),
    Table("battles.Settlement_factions", S, "settlement faction"),
    Table("battles.Settlement_armies", S, "settlement army"),
    Table(
        "battles.Homecoming",
        S,
        "settlement combatant unit outcome strength fate before after faction_before "
        "faction_after army_before army_after",
    ),
    Table(
        "battles.CharacterChange",
        S,
        "settlement character name fell commanded_before commanded_after unit_before unit_after",
    ),
    Table("battles.Clash", B, "battle world x y outcome renamed"),
    Table(
        "battles.Contingent",
        f"clash__{B}",
        "clash force regiment number name troops losses retired",
    ),
    Table("battles.Detachment", f"combatant__{B}", "contingent combatant unit_type troops"),
    Table("battles.Counterpart", W, "world unit_type design scale"),
)
TABLE_OF = {table.label: table for table in TABLES}

LEFT_OUT = {
    "campaign.User": "An account belongs to its site. The history carries its name alone.",
    "campaign.User_groups": "Part of an account.",
    "campaign.User_user_permissions": "Part of an account.",
    "campaign.AccountLink": "A secret.",
    "campaign.Invitation": "A secret.",
    "campaign.Member": "The GM invites people afresh.",
    "campaign.Member_factions": "Part of a membership.",
    "campaign.Visit": "Part of a membership.",
    "campaign.Receipt": "It matters only to a form that this site sent.",
    "military.WorldDraft": "It is not yet part of the campaign.",
}

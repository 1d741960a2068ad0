from django.apps import apps

from campaign.models import User
from muster.archive.columns import type_of
from muster.archive.tables import LEFT_OUT, TABLES

OURS = {"campaign", "units", "military", "battles", "muster"}


def test_every_model_is_carried_or_deliberately_left_out():
    models = apps.get_models(include_auto_created=True)
    labels = [model._meta.label for model in models if model._meta.app_label in OURS]
    assert sorted(labels) == sorted([*(table.label for table in TABLES), *LEFT_OUT])


def test_every_field_is_carried_or_deliberately_left_out():
    for table in TABLES:
        names = [field.name for field in table.model._meta.concrete_fields]
        assert sorted(names) == sorted(["id", *table.columns, *table.omits.split()]), table.label


def test_a_table_points_only_upward_and_its_values_can_be_checked():
    above = {User}
    for table in TABLES:
        above.add(table.model)
        for field in table.fields:
            assert field.related_model in {None, *above}, field
            assert type_of(field, 1)


def test_every_field_of_json_is_known_to_be_checked_and_to_hold_no_ids():
    """A new one needs its check in `muster.archive.checks`, and then its name here."""
    found = {
        f"{table.model.__name__}.{field.name}"
        for table in TABLES
        for field in table.fields
        if field.get_internal_type() == "JSONField"
    }
    assert found == {
        *("Campaign.house_rules", "Campaign.calendar_data", "CustomPart.answers"),
        *("Design.answers", "Unit.answers", "Unit.sheet_data", "Combatant.sheet_data"),
        *("UnitChange.before", "UnitChange.after", "Homecoming.before", "Homecoming.after"),
        *("Unit.condition", "Repair.jobs", "Repair.before", "Repair.after", "Repair.old_crew"),
        "Request.jobs",
        *("ScoutReport.lines", "Request.waypoints", "March.points"),
        *("World.scale_data", "World.unit_types_data", "World.modifiers_data", "World.warnings"),
        *("World.pay_rates", "Atlas.gazetteer_data", "Atlas.outlines"),
        *("State.relations", "State.geography", "Regiment.troops", "Regiment.footing"),
        *("Raising.alerts", "Levy.troops", "Levy.particulars"),
        *("Contingent.troops", "Contingent.losses", "Clash.renamed"),
    }

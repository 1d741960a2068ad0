from django.apps import AppConfig
from django.db.models.signals import post_save


class BattlesConfig(AppConfig):
    name = "battles"

    def ready(self) -> None:
        # These need the models, which cannot be imported until every app has loaded.
        from battles.aftermath.service_record import battles_fought
        from battles.clashes.receivers import follow_unit_type, free_undone_arrivals
        from battles.undoing import BattleUndoer
        from campaign.clock import undoing
        from military.unit_types.signals import unit_type_renamed
        from units.records import record

        record.register(battles_fought)
        undoing.register(BattleUndoer)
        unit_type_renamed.connect(follow_unit_type)
        post_save.connect(free_undone_arrivals, sender=self.get_model("Battle"))

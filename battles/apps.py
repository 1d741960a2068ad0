from django.apps import AppConfig


class BattlesConfig(AppConfig):
    name = "battles"

    def ready(self) -> None:
        # These need the models, which cannot be imported until every app has loaded.
        from battles.aftermath.record import battles_fought
        from battles.undoing import BattleUndoer
        from campaign.clock import undoing
        from units.records import record

        record.register(battles_fought)
        undoing.register(BattleUndoer)

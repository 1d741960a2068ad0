from django.apps import AppConfig


class MilitaryConfig(AppConfig):
    name = "military"

    def ready(self) -> None:
        # These need the models, which cannot be imported until every app has loaded.
        from campaign.clock import undoing
        from military.undoing import RequestUndoer, ScoutingUndoer

        undoing.register(ScoutingUndoer)
        undoing.register(RequestUndoer)

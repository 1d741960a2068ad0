from django.apps import AppConfig


class MilitaryConfig(AppConfig):
    name = "military"

    def ready(self) -> None:
        # These need the models, which cannot be imported until every app has loaded.
        from campaign.clock import planner, undoing
        from military.marches.schedule import Marches
        from military.marches.undoing import MarchUndoer
        from military.raising.undoing import RaisingUndoer
        from military.regiment_pay.schedule import RegimentPay
        from military.requests.undoing import RequestUndoer
        from military.scouting.undoing import ScoutingUndoer

        planner.register(RegimentPay)
        planner.register(Marches)
        undoing.register(ScoutingUndoer)
        undoing.register(RequestUndoer)
        undoing.register(MarchUndoer)
        undoing.register(RaisingUndoer)

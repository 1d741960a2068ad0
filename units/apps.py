from importlib import import_module

from django.apps import AppConfig


class UnitsConfig(AppConfig):
    name = "units"

    def ready(self) -> None:
        # These need the models, which cannot be imported until every app has loaded.
        from campaign.clock import planner, undoing
        from campaign.ledger import reversals
        from units.corrections.refunds import refunded
        from units.corrections.undoing import RecordUndoer
        from units.payroll.schedule import Payroll
        from units.payroll.undoing import UnitUndoer
        from units.repairs.schedule import RepairUndoer, Workshop

        planner.register(Payroll)
        planner.register(Workshop)
        undoing.register(RepairUndoer)
        undoing.register(UnitUndoer)
        undoing.register(RecordUndoer)
        reversals.register(refunded)
        import_module("units.designs.receivers")
        import_module("units.payroll.receivers")

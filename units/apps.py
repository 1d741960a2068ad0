from importlib import import_module

from django.apps import AppConfig


class UnitsConfig(AppConfig):
    name = "units"

    def ready(self) -> None:
        # These need the models, which cannot be imported until every app has loaded.
        from campaign.clock.planner import register
        from units.payroll.schedule import Payroll

        register(Payroll)
        import_module("units.designs.receivers")
        import_module("units.payroll.receivers")

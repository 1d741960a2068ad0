from django.urls import include, path

from campaign.colours import colour_sheet
from muster.serving.health import health

IN_A_CAMPAIGN = [
    path("", include(f"{subject}.urls"))
    for subject in [
        "muster.advance",
        "muster.news",
        "muster.overview",
        "muster.month",
        "battles",
        "military.armies",
        "military.characters",
        "military.fates",
        "military.recruiting",
        "military.requests",
        "military.printing",
        "military.roll",
        "military.rosters",
        "military.scouting",
        "military.worlds",
        "military.worldmap",
        "military.states",
        "military.regiments",
        "military.regiment_pay",
        "military.raising",
        "military.unit_types",
        "military.overviews",
        "military.marches",
        "units.corrections",
        "units.design_files",
        "units.designs",
        "units.payroll",
        "units.records",
        "units.replacements",
        "units.recruits",
        "units.repairs",
        "units.training",
        "campaign.almanac",
        "campaign.chronicle",
        "campaign.factions",
        "campaign.glossary",
        "campaign.ledger",
        "campaign.recurring",
    ]
]

urlpatterns = [
    path("", include("campaign.accounts.urls")),
    path("", include("campaign.campaigns.urls")),
    path("", include("campaign.members.urls")),
    path("", include("battles.live.urls")),
    path("", include("muster.archive.urls")),
    path("campaigns/<int:campaign_id>/", include(IN_A_CAMPAIGN)),
    path("colours.css", colour_sheet, name="colour-sheet"),
    path("health/", health, name="health"),
]

handler500 = "muster.full_disk.server_error"

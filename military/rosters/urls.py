from django.urls import path

from military.rosters import views

urlpatterns = [
    path("rosters/import/", views.roster_upload, name="roster-import"),
    path("rosters/preview/", views.roster_preview, name="roster-preview"),
    path("rosters/template.csv", views.roster_template, name="roster-template"),
    path("rosters/export/", views.roster_export, name="roster-export"),
    path("factions/<int:faction_id>/ledger/export/", views.ledger_export, name="ledger-export"),
]

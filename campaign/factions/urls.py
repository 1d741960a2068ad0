from django.urls import path

from campaign.factions import views

urlpatterns = [
    path("factions/", views.faction_list, name="faction-list"),
    path("factions/new/", views.faction_create, name="faction-create"),
    path("factions/<int:faction_id>/edit/", views.faction_edit, name="faction-edit"),
]

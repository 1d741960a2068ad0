from django.urls import path

from battles.setup import views

urlpatterns = [
    path("battles/", views.battle_list, name="battle-list"),
    path("battles/new/", views.battle_create, name="battle-create"),
    path("battles/new/reserves/<int:army_id>/", views.battle_reserves, name="battle-reserves"),
    path("battles/<int:battle_id>/call-off/", views.battle_call_off, name="battle-call-off"),
]

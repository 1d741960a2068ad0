from django.urls import path

from battles.replay import views

urlpatterns = [
    path("battles/<int:battle_id>/replay/", views.battle_replay, name="battle-replay"),
]

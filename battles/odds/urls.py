from django.urls import path

from battles.odds import views

urlpatterns = [path("battles/<int:battle_id>/odds/", views.battle_odds, name="battle-odds")]

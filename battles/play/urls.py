from django.urls import include, path

from battles.play import views

IN_A_BATTLE = [
    path("", views.battle_detail, name="battle-detail"),
    path("order/", views.battle_order, name="battle-order"),
    path("autoplay/", views.battle_autoplay, name="battle-autoplay"),
    path("undo/", views.battle_undo, name="battle-undo"),
    path("reroll/", views.battle_reroll, name="battle-reroll"),
    path("log/", views.battle_log, name="battle-log"),
]

urlpatterns = [path("battles/<int:battle_id>/", include(IN_A_BATTLE))]

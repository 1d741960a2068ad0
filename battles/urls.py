from django.urls import include, path

from battles.aftermath import views as aftermath
from battles.play import views as play
from battles.replay import views as replay
from battles.setup import views as setup

IN_A_BATTLE = [
    path("", play.battle_detail, name="battle-detail"),
    path("order/", play.battle_order, name="battle-order"),
    path("shortcut/", play.battle_shortcut, name="battle-shortcut"),
    path("undo/", play.battle_undo, name="battle-undo"),
    path("tools/<slug:key>/", play.battle_tool, name="battle-tool"),
    path("log/", play.battle_log, name="battle-log"),
    path("replay/", replay.battle_replay, name="battle-replay"),
    path("aftermath/", aftermath.battle_aftermath, name="battle-aftermath"),
    path("call-off/", setup.battle_call_off, name="battle-call-off"),
]

urlpatterns = [
    path("battles/", setup.battle_list, name="battle-list"),
    path("battles/new/", setup.battle_create, name="battle-create"),
    path("battles/<int:battle_id>/", include(IN_A_BATTLE)),
]

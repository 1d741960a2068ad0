from django.urls import path

from battles.play import views

urlpatterns = [
    path("battles/<int:battle_id>/", views.battle_detail, name="battle-detail"),
    path("battles/<int:battle_id>/order/", views.battle_order, name="battle-order"),
    path("battles/<int:battle_id>/shortcut/", views.battle_shortcut, name="battle-shortcut"),
    path("battles/<int:battle_id>/undo/", views.battle_undo, name="battle-undo"),
    path("battles/<int:battle_id>/tools/<slug:key>/", views.battle_tool, name="battle-tool"),
    path("battles/<int:battle_id>/log/", views.battle_log, name="battle-log"),
]

from django.urls import path

from battles.practice import views

urlpatterns = [
    path("battles/<int:battle_id>/branch/", views.battle_branch, name="battle-branch"),
    path("battles/<int:battle_id>/discard/", views.battle_discard, name="battle-discard"),
]

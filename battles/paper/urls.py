from django.urls import path

from battles.setup import views

urlpatterns = [
    path("battles/record/", views.battle_create, name="battle-record"),
]

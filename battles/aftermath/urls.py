from django.urls import path

from battles.aftermath import views

urlpatterns = [
    path("battles/<int:battle_id>/aftermath/", views.battle_aftermath, name="battle-aftermath"),
    path(
        "battles/<int:battle_id>/aftermath/reverse/",
        views.battle_aftermath_reverse,
        name="battle-aftermath-reverse",
    ),
]

from django.urls import path

from battles.clashes import views

urlpatterns = [
    path("world/clashes/new/", views.clash_create, name="clash-create"),
    path("battles/<int:battle_id>/join/", views.clash_join, name="clash-join"),
]

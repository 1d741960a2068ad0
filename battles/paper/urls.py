from django.urls import path

from battles.paper import views

urlpatterns = [
    path("battles/record/", views.battle_record, name="battle-record"),
]

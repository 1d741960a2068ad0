from django.urls import path

from battles.report import views

urlpatterns = [
    path("battles/<int:battle_id>/report/", views.battle_report, name="battle-report"),
]

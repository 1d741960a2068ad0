from django.urls import path

from battles.missions import views

urlpatterns = [
    path("battles/missions/plan/", views.mission_plan, name="mission-plan"),
    path("battles/missions/roll/", views.mission_roll, name="mission-roll"),
]

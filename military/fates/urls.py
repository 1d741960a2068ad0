from django.urls import path

from military.fates import views

urlpatterns = [
    path("units/<int:unit_id>/fate/", views.unit_fate, name="unit-fate"),
]

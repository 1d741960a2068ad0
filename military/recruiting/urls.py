from django.urls import path

from military.recruiting import views

urlpatterns = [
    path("units/recruit/", views.unit_recruit, name="unit-recruit"),
]

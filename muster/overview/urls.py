from django.urls import path

from muster.overview import views

urlpatterns = [
    path("", views.overview, name="overview"),
]

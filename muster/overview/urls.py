from django.urls import include, path

from muster.overview import views

urlpatterns = [
    path("", views.overview, name="overview"),
    path("", include("units.payroll.urls")),
]

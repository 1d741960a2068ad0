from django.urls import path

from battles.reference import views

urlpatterns = [path("battles/tables/", views.reference_tables, name="reference-tables")]

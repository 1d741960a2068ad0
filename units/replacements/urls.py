from django.urls import path

from units.replacements import views

urlpatterns = [
    path("units/<int:unit_id>/replacements/", views.unit_replacements, name="unit-replacements"),
]

from django.urls import path

from units.replacements import views

urlpatterns = [
    path("units/<int:unit_id>/replacements/", views.replacements_switch, name="unit-replacements"),
]

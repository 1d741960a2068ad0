from django.urls import path

from units.records import views

urlpatterns = [
    path("units/<int:unit_id>/notes/", views.unit_notes, name="unit-notes"),
    path("units/<int:unit_id>/honours/new/", views.honour_award, name="honour-award"),
    path("units/honours/<int:honour_id>/withdraw/", views.honour_withdraw, name="honour-withdraw"),
]

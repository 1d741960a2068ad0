from django.urls import path

from units.repairs import views

urlpatterns = [
    path("units/<int:unit_id>/repair/quote/", views.repair_quote, name="repair-quote"),
    path("units/<int:unit_id>/repair/cancel/", views.repair_cancel, name="repair-cancel"),
    path("units/<int:unit_id>/repair/finish/", views.repair_finish, name="repair-finish"),
    path("units/<int:unit_id>/damage/", views.unit_damage, name="unit-damage"),
    path("units/<int:unit_id>/crew/", views.unit_crew, name="unit-crew"),
]

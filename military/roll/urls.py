from django.urls import path

from military.roll import views

urlpatterns = [
    path("units/", views.unit_list, name="unit-list"),
    path("units/foreign/", views.foreign_forces, name="foreign-forces"),
    path("units/bulk/", views.units_bulk, name="units-bulk"),
    path("units/<int:unit_id>/row/", views.unit_row, name="unit-row"),
]

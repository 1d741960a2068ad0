from django.urls import path

from units.recruits import views

urlpatterns = [
    path("units/<int:unit_id>/", views.unit_detail, name="unit-detail"),
    path("units/<int:unit_id>/edit/", views.unit_edit, name="unit-edit"),
    path("units/<int:unit_id>/refit/", views.unit_refit, name="unit-refit"),
    path("units/<int:unit_id>/disband/", views.unit_disband, name="unit-disband"),
]

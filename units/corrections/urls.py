from django.urls import path

from units.corrections import views

urlpatterns = [
    path("units/<int:unit_id>/correct/", views.unit_correct, name="unit-correct"),
    path("designs/<int:design_id>/correct/", views.design_correct, name="design-correct"),
]

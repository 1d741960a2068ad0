from django.urls import path

from units.training import views

urlpatterns = [
    path("units/<int:unit_id>/training/pause/", views.training_pause, name="training-pause"),
    path("units/<int:unit_id>/training/resume/", views.training_resume, name="training-resume"),
    path("units/<int:unit_id>/training/hurry/", views.training_hurry, name="training-hurry"),
    path("units/<int:unit_id>/training/cancel/", views.training_cancel, name="training-cancel"),
    path("units/<int:unit_id>/restore/", views.unit_restore, name="unit-restore"),
]

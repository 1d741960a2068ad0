from django.urls import path

from muster.advance import views

urlpatterns = [
    path("advance/", views.advance_preview, name="advance-preview"),
    path("advance/confirm/", views.advance_confirm, name="advance-confirm"),
    path("advance/undo/", views.advance_undo, name="advance-undo"),
]

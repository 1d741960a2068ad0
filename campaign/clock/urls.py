from django.urls import path

from campaign.clock import views

urlpatterns = [
    path("advance/undo/", views.advance_undo, name="advance-undo"),
]

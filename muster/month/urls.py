from django.urls import path

from muster.month import views

urlpatterns = [
    path("calendar/", views.calendar, name="calendar"),
]

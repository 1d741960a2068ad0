from django.urls import path

from campaign.chronicle import views

urlpatterns = [
    path("chronicle/", views.chronicle, name="chronicle"),
    path("chronicle/new/", views.chronicle_add, name="chronicle-add"),
]

from django.urls import path
from django.views.generic import View

urlpatterns = [
    path("world/clashes/new/", View.as_view(), name="clash-create"),
]

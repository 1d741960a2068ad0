from django.urls import path
from django.views.generic import View

urlpatterns = [
    path("world/", View.as_view(), name="world-map"),
]

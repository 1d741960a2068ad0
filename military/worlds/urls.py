from django.urls import path
from django.views.generic import View

urlpatterns = [
    path("world/settings/", View.as_view(), name="world-settings"),
    path("world/new/", View.as_view(), name="world-create"),
]

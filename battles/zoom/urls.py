from django.urls import path
from django.views.generic import View

urlpatterns = [
    path("world/zoom/", View.as_view(), name="zoom-table"),
]

from django.urls import path
from django.views.generic import View

urlpatterns = [
    path("world/marches/", View.as_view(), name="march-list"),
]

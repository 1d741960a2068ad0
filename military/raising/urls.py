from django.urls import path
from django.views.generic import View

urlpatterns = [
    path("world/raise/", View.as_view(), name="raising-preview"),
    path("world/unit-types/", View.as_view(), name="unit-type-list"),
    path("world/modifiers/", View.as_view(), name="modifiers-edit"),
]

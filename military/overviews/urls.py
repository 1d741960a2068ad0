from django.urls import path
from django.views.generic import View

urlpatterns = [
    path("world/states/", View.as_view(), name="military-overview"),
    path("world/regiments/", View.as_view(), name="regiment-list"),
]

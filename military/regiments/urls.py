from django.urls import path
from django.views.generic import View

urlpatterns = [
    path("world/regiments/<int:regiment_id>/", View.as_view(), name="regiment-detail"),
    path("world/regiments/new/", View.as_view(), name="regiment-create"),
]

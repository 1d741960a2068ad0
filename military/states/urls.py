from django.urls import path
from django.views.generic import View

urlpatterns = [
    path("world/states/<int:state_id>/", View.as_view(), name="state-detail"),
]

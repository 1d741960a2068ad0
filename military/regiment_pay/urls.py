from django.urls import path
from django.views.generic import View

urlpatterns = [
    path("world/pay/", View.as_view(), name="regiment-pay"),
]

from django.http import HttpResponse
from django.urls import path

urlpatterns = [
    path("armies/", lambda request, **_: HttpResponse(), name="army-list"),
    path("units/", lambda request, **_: HttpResponse(), name="unit-list"),
]

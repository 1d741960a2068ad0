from django.http import HttpResponse
from django.urls import path

urlpatterns = [
    path("chronicle/", lambda request, **_: HttpResponse(), name="chronicle"),
]

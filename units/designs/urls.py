from django.http import HttpResponse
from django.urls import path

urlpatterns = [
    path("designs/", lambda request, **_: HttpResponse(), name="design-list"),
]

from django.http import HttpResponse
from django.urls import path

urlpatterns = [
    path("treasury/", lambda request, **_: HttpResponse(), name="treasury"),
]

from django.http import HttpResponse
from django.urls import path

urlpatterns = [
    path("sign-in/", lambda request, **_: HttpResponse(), name="sign-in"),
]

from django.http import HttpResponse
from django.urls import path

urlpatterns = [
    path("battles/", lambda request, **_: HttpResponse(), name="battle-list"),
]

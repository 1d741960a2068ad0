from django.http import HttpResponse
from django.urls import path

urlpatterns = [
    path("", lambda request, **_: HttpResponse(), name="home"),
    path(
        "campaigns/<int:campaign_id>/settings/",
        lambda request, **_: HttpResponse(),
        name="campaign-settings",
    ),
]

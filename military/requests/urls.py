from django.urls import path

from military.requests import repair_views, views

urlpatterns = [
    path("requests/", views.request_list, name="request-list"),
    path("requests/new/", views.request_create, name="request-create"),
    path("requests/<int:request_id>/approve/", views.request_approve, name="request-approve"),
    path("requests/<int:request_id>/decline/", views.request_decline, name="request-decline"),
    path("requests/<int:request_id>/withdraw/", views.request_withdraw, name="request-withdraw"),
    path("units/<int:unit_id>/repair/", repair_views.unit_repair, name="unit-repair"),
    path("armies/<int:army_id>/repair/", repair_views.army_repair, name="army-repair"),
]

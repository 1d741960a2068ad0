from django.urls import path

from muster.news import views

urlpatterns = [
    path("dispatches/", views.dispatch_list, name="dispatch-list"),
    path("dispatches/<int:advance_id>/", views.dispatch_detail, name="dispatch-detail"),
    path("news/seen/", views.visit_mark, name="visit-mark"),
]

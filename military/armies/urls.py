from django.urls import path

from military.armies import views

urlpatterns = [
    path("armies/", views.army_list, name="army-list"),
    path("armies/new/", views.army_create, name="army-create"),
    path("armies/<int:army_id>/", views.army_detail, name="army-detail"),
    path("armies/<int:army_id>/rename/", views.army_rename, name="army-rename"),
    path("armies/<int:army_id>/split/", views.army_split, name="army-split"),
    path("armies/<int:army_id>/merge/", views.army_merge, name="army-merge"),
    path("armies/<int:army_id>/disband/", views.army_disband, name="army-disband"),
]

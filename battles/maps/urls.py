from django.urls import path

from battles.maps import views

urlpatterns = [
    path("battles/maps/", views.map_list, name="map-list"),
    path("battles/maps/generate/", views.map_generate, name="map-generate"),
    path("battles/maps/new/", views.map_create, name="map-create"),
    path("battles/maps/import/", views.map_import, name="map-import"),
    path("battles/maps/<int:map_id>/", views.map_edit, name="map-edit"),
    path("battles/maps/<int:map_id>/delete/", views.map_delete, name="map-delete"),
]

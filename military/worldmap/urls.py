from django.urls import path

from military.worldmap import views

urlpatterns = [
    path("world/", views.world_map, name="world-map"),
]

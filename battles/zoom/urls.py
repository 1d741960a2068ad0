from django.urls import path

from battles.zoom import views

urlpatterns = [path("world/zoom/", views.zoom_table, name="zoom-table")]

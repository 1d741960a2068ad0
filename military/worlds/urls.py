from django.urls import path

from military.worlds import draft_views, views

urlpatterns = [
    path("world/settings/", views.world_settings, name="world-settings"),
    path("world/remove/", views.world_remove, name="world-remove"),
    path("world/new/", draft_views.world_create, name="world-create"),
    path("world/generate/", draft_views.world_generate, name="world-generate"),
    path("world/new/<slug:key>/", draft_views.world_preview, name="world-preview"),
    path("world/new/<slug:key>/discard/", draft_views.world_discard, name="world-discard"),
]

from django.urls import path

from battles.live import views
from battles.replay.views import shared_replay

# These stand outside any campaign: an unguessable key says which battle is meant.
urlpatterns = [
    path("watch/<slug:key>/", views.battle_watch, name="battle-watch"),
    path("table/<slug:key>/", views.table_screen, name="table-screen"),
    path("table/<slug:key>/watch/", views.table_watch, name="table-watch"),
    path("replay/<slug:key>/", shared_replay, name="shared-replay"),
]

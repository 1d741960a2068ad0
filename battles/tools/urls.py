from django.urls import include, path

from battles.tools import views

IN_A_BATTLE = [
    path("tools/<slug:key>/", views.battle_tool, name="battle-tool"),
    path("story/", views.battle_narrate, name="battle-narrate"),
    path("reinforce/", views.battle_reinforce, name="battle-reinforce"),
    path("table/", views.battle_arrange, name="battle-arrange"),
    path("links/", views.battle_links, name="battle-links"),
]

urlpatterns = [path("battles/<int:battle_id>/", include(IN_A_BATTLE))]

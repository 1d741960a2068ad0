from django.urls import path

from military.armies import character_views, recruit_views, roster_views, views

urlpatterns = [
    path("units/recruit/", recruit_views.unit_recruit, name="unit-recruit"),
    path("units/post/", roster_views.units_post, name="units-post"),
    path("armies/", views.army_list, name="army-list"),
    path("armies/new/", views.army_create, name="army-create"),
    path("armies/<int:army_id>/", views.army_detail, name="army-detail"),
    path("armies/<int:army_id>/rename/", views.army_rename, name="army-rename"),
    path("armies/<int:army_id>/split/", views.army_split, name="army-split"),
    path("armies/<int:army_id>/merge/", views.army_merge, name="army-merge"),
    path("armies/<int:army_id>/disband/", views.army_disband, name="army-disband"),
    path(
        "armies/<int:army_id>/characters/new/", character_views.character_add, name="character-add"
    ),
    path(
        "armies/characters/<int:character_id>/edit/",
        character_views.character_edit,
        name="character-edit",
    ),
    path(
        "armies/characters/<int:character_id>/fall/",
        character_views.character_fall,
        name="character-fall",
    ),
    path(
        "armies/characters/<int:character_id>/restore/",
        character_views.character_restore,
        name="character-restore",
    ),
    path(
        "armies/characters/<int:character_id>/remove/",
        character_views.character_remove,
        name="character-remove",
    ),
]

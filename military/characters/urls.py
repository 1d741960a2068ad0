from django.urls import include, path

from military.characters import views

OF_A_CHARACTER = [
    path("edit/", views.character_edit, name="character-edit"),
    path("fall/", views.character_fall, name="character-fall"),
    path("restore/", views.character_restore, name="character-restore"),
    path("remove/", views.character_remove, name="character-remove"),
]

urlpatterns = [
    path("armies/<int:army_id>/characters/new/", views.character_create, name="character-create"),
    path("armies/characters/<int:character_id>/", include(OF_A_CHARACTER)),
]

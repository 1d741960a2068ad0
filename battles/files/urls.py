from django.urls import path

from battles.files import views

urlpatterns = [
    path("battles/import/", views.battle_import, name="battle-import"),
    path("battles/<int:battle_id>/export/", views.battle_export, name="battle-export"),
]

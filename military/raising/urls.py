from django.urls import path

from military.raising import unit_type_views, views

urlpatterns = [
    path("world/raise/", views.raising_preview, name="raising-preview"),
    path("world/raisings/<int:raising_id>/", views.raising_detail, name="raising-detail"),
    path("world/modifiers/", views.modifiers_edit, name="modifiers-edit"),
    path("world/unit-types/", unit_type_views.unit_type_list, name="unit-type-list"),
    path("world/unit-types/new/", unit_type_views.unit_type_create, name="unit-type-create"),
    path("world/unit-types/edit/", unit_type_views.unit_type_edit, name="unit-type-edit"),
    path("world/unit-types/remove/", unit_type_views.unit_type_remove, name="unit-type-remove"),
    path(
        "world/unit-types/restore/", unit_type_views.unit_types_restore, name="unit-types-restore"
    ),
]

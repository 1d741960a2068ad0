from django.urls import path

from military.unit_types import views

urlpatterns = [
    path("world/unit-types/", views.unit_type_list, name="unit-type-list"),
    path("world/unit-types/new/", views.unit_type_create, name="unit-type-create"),
    path("world/unit-types/edit/", views.unit_type_edit, name="unit-type-edit"),
    path("world/unit-types/remove/", views.unit_type_remove, name="unit-type-remove"),
    path("world/unit-types/restore/", views.unit_types_restore, name="unit-types-restore"),
]

from django.urls import path

from units.designs import part_views, views

urlpatterns = [
    path("designs/", views.design_list, name="design-list"),
    path("designs/new/", views.design_create, name="design-create"),
    path("designs/preview/", views.design_preview, name="design-preview"),
    path("designs/starters/", views.starter_designs_add, name="starter-designs-add"),
    path("designs/copy/", views.designs_copy, name="designs-copy"),
    path("designs/<int:design_id>/", views.design_detail, name="design-detail"),
    path("designs/<int:design_id>/clone/", views.design_clone, name="design-clone"),
    path("designs/<int:design_id>/edit/", views.design_edit, name="design-edit"),
    path("designs/<int:design_id>/open/", views.design_open, name="design-open"),
    path("designs/<int:design_id>/retire/", views.design_retire, name="design-retire"),
    path("designs/<int:design_id>/restore/", views.design_restore, name="design-restore"),
    path("designs/parts/", part_views.part_list, name="part-list"),
    path("designs/parts/new/", part_views.part_create, name="part-create"),
    path("designs/parts/<int:part_id>/edit/", part_views.part_edit, name="part-edit"),
    path("designs/parts/<int:part_id>/remove/", part_views.part_remove, name="part-remove"),
]

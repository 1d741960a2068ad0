from django.urls import include, path

from military.regiments import views

one_regiment = [
    path("", views.regiment_detail, name="regiment-detail"),
    path("edit/", views.regiment_edit, name="regiment-edit"),
    path("restore-name/", views.regiment_restore_name, name="regiment-restore-name"),
    path("note/", views.regiment_note, name="regiment-note"),
    path("move/", views.regiment_move, name="regiment-move"),
    path("give/", views.regiment_give, name="regiment-give"),
    path("mark/", views.regiment_mark, name="regiment-mark"),
    path("remove/", views.regiment_remove, name="regiment-remove"),
    path("restore/", views.regiment_restore, name="regiment-restore"),
    path("split/", views.regiment_split, name="regiment-split"),
    path("attach/", views.regiment_attach, name="regiment-attach"),
    path("attack/", views.regiment_attack, name="regiment-attack"),
]
urlpatterns = [
    path("world/regiments/new/", views.regiment_create, name="regiment-create"),
    path("world/regiments/<int:regiment_id>/", include(one_regiment)),
]

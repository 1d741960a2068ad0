from django.urls import path

from military.raising import views

urlpatterns = [
    path("world/raisings/new/", views.raising_preview, name="raising-preview"),
    path("world/raisings/<int:raising_id>/", views.raising_detail, name="raising-detail"),
    path("world/raisings/<int:raising_id>/undo/", views.raising_undo, name="raising-undo"),
    path("world/modifiers/", views.modifiers_edit, name="modifiers-edit"),
]

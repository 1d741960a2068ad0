from django.urls import path

from military.states import views

urlpatterns = [
    path("world/states/<int:state_id>/", views.state_detail, name="state-detail"),
    path("world/states/<int:state_id>/edit/", views.state_edit, name="state-edit"),
    path(
        "world/states/<int:state_id>/faction/", views.state_make_faction, name="state-make-faction"
    ),
]

from django.urls import path

from military.overviews import views

urlpatterns = [
    path("world/states/", views.state_list, name="state-list"),
    path("world/states/export/", views.states_export, name="states-export"),
    path("world/states/<int:state_id>/alert/", views.state_alert, name="state-alert"),
    path("world/regiments/", views.regiment_list, name="regiment-list"),
    path("world/regiments/export/", views.regiments_export, name="regiments-export"),
    path("world/regiments/bulk/", views.regiments_bulk, name="regiments-bulk"),
]

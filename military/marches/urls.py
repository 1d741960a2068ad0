from django.urls import path

from military.marches import views

urlpatterns = [
    path("world/marches/", views.march_list, name="march-list"),
    path("world/marches/speeds/", views.march_speeds, name="march-speeds"),
    path("world/marches/order/", views.march_order, name="march-order"),
    path("world/marches/quote/", views.march_quote, name="march-quote"),
    path("world/marches/halt/", views.march_halt, name="march-halt"),
    path("world/meetings/<int:meeting_id>/pass/", views.meeting_pass, name="meeting-pass"),
    path("world/armies/<int:army_id>/place/", views.camp_pitch, name="camp-pitch"),
    path("world/armies/<int:army_id>/remove/", views.camp_strike, name="camp-strike"),
]

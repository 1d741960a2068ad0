from django.urls import path

from campaign.almanac import views

urlpatterns = [
    path("calendar/edit/", views.calendar_edit, name="calendar-edit"),
    path("calendar/events/new/", views.event_edit, name="event-create"),
    path("calendar/events/<int:event_id>/edit/", views.event_edit, name="event-edit"),
    path("calendar/events/<int:event_id>/delete/", views.event_delete, name="event-delete"),
]

from django.urls import path

from campaign.recurring import views

urlpatterns = [
    path("treasury/recurring/new/", views.recurring_edit, name="recurring-create"),
    path("treasury/recurring/<int:payment_id>/edit/", views.recurring_edit, name="recurring-edit"),
    path("treasury/recurring/<int:payment_id>/stop/", views.recurring_stop, name="recurring-stop"),
]

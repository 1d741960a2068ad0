from django.urls import path

from campaign.campaigns import views

urlpatterns = [
    path("", views.home, name="home"),
    path("campaigns/", views.campaign_list, name="campaign-list"),
    path("campaigns/new/", views.campaign_create, name="campaign-create"),
    path(
        "campaigns/<int:campaign_id>/settings/", views.campaign_settings, name="campaign-settings"
    ),
    path("campaigns/<int:campaign_id>/delete/", views.campaign_delete, name="campaign-delete"),
]

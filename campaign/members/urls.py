from django.urls import include, path

from campaign.members import views
from campaign.members.view_as import view_as, view_as_stop

FOR_THE_GM = [
    path("", views.member_list, name="member-list"),
    path("<int:member_id>/edit/", views.member_edit, name="member-edit"),
    path("<int:member_id>/remove/", views.member_remove, name="member-remove"),
    path("invitations/<int:invitation_id>/", views.invitation_detail, name="invitation-detail"),
    path(
        "invitations/<int:invitation_id>/revoke/", views.invitation_revoke, name="invitation-revoke"
    ),
]

urlpatterns = [
    path("campaigns/<int:campaign_id>/members/", include(FOR_THE_GM)),
    path("campaigns/<int:campaign_id>/leave/", views.campaign_leave, name="campaign-leave"),
    path("campaigns/<int:campaign_id>/view-as/", view_as, name="view-as"),
    path("campaigns/<int:campaign_id>/view-as/stop/", view_as_stop, name="view-as-stop"),
    path("join/<slug:token>/", views.invitation_accept, name="invitation-accept"),
]

from django.urls import include, path

from campaign.members import views

FOR_THE_GM = [
    path("", views.member_list, name="member-list"),
    path("<int:member_id>/edit/", views.member_edit, name="member-edit"),
    path("invitations/<int:invitation_id>/", views.invitation_detail, name="invitation-detail"),
    path(
        "invitations/<int:invitation_id>/revoke/", views.invitation_revoke, name="invitation-revoke"
    ),
]

urlpatterns = [
    path("campaigns/<int:campaign_id>/members/", include(FOR_THE_GM)),
    path("join/<slug:token>/", views.invitation_accept, name="invitation-accept"),
]

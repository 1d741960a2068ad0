from django.contrib.auth.views import LogoutView
from django.urls import path

from campaign.accounts import passwords, views

urlpatterns = [
    path("set-up/<slug:token>/", views.set_up, name="set-up"),
    path("sign-in/", views.sign_in, name="sign-in"),
    path("sign-in/<slug:token>/", views.sign_in_link, name="sign-in-link"),
    path("sign-out/", LogoutView.as_view(next_page="sign-in"), name="sign-out"),
    path("accounts/", views.account_list, name="account-list"),
    path("accounts/<int:user_id>/permit/", views.account_permit, name="account-permit"),
    path("accounts/<int:user_id>/reset/", passwords.account_reset, name="account-reset"),
    path("password/", passwords.password_change, name="password-change"),
    path("password/reset/<slug:token>/", passwords.password_reset, name="password-reset"),
]

from django.urls import path

from campaign.ledger import views

urlpatterns = [
    path("treasury/", views.treasury, name="treasury"),
    path("treasury/<int:faction_id>/add/", views.ledger_add, name="ledger-add"),
]

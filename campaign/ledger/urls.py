from django.urls import path

from campaign.ledger import views

urlpatterns = [
    path("treasury/", views.treasury, name="treasury"),
    path("treasury/<int:faction_id>/entries/new/", views.ledger_add, name="ledger-add"),
    path("treasury/transfers/new/", views.transfer_create, name="transfer-create"),
    path("treasury/entries/<int:entry_id>/reverse/", views.ledger_reverse, name="ledger-reverse"),
]

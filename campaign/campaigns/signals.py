from django.dispatch import Signal

# How the apps above this one furnish a new campaign, inside the transaction that creates it.
# Sent with `actor` and `with_starter_designs`.
campaign_founded = Signal()

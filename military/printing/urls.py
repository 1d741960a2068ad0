from django.urls import path

from military.printing import views

urlpatterns = [
    path("units/cards/", views.unit_cards, name="unit-cards"),
    path(
        "armies/<int:army_id>/order-of-battle/",
        views.army_order_of_battle,
        name="army-order-of-battle",
    ),
    path(
        "units/order-of-battle/<int:faction_id>/",
        views.faction_order_of_battle,
        name="faction-order-of-battle",
    ),
]

from django.urls import path

from military.regiment_pay import views

urlpatterns = [
    path("world/pay/", views.regiment_pay, name="regiment-pay"),
    path("world/pay/bills/", views.regiment_bills, name="regiment-bills"),
    path("world/pay/<int:entry_id>/", views.regiment_pay_detail, name="regiment-pay-detail"),
]

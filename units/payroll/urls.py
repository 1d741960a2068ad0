from django.urls import path

from units.payroll import views

urlpatterns = [
    path("treasury/pay/<int:entry_id>/", views.pay_detail, name="pay-detail"),
    path("treasury/<int:faction_id>/arrears/pay/", views.arrears_pay, name="arrears-pay"),
]

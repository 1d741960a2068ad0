from django.urls import path

from military.scouting import views

urlpatterns = [
    path("armies/reports/", views.scout_report_list, name="scout-report-list"),
    path("armies/reports/new/", views.scout_report_create, name="scout-report-create"),
    path("armies/reports/<int:report_id>/", views.scout_report_detail, name="scout-report-detail"),
    path(
        "armies/reports/<int:report_id>/withdraw/",
        views.scout_report_withdraw,
        name="scout-report-withdraw",
    ),
]

from django.urls import include, path

from military.scouting import views

OF_REPORTS = [
    path("", views.scout_report_list, name="scout-report-list"),
    path("new/", views.scout_report_create, name="scout-report-create"),
    path("<int:report_id>/", views.scout_report_detail, name="scout-report-detail"),
    path("<int:report_id>/withdraw/", views.scout_report_withdraw, name="scout-report-withdraw"),
]

urlpatterns = [path("armies/scout-reports/", include(OF_REPORTS))]

from django.urls import path

from military.scouting import views

urlpatterns = [
    path("armies/scouting/", views.scout_report_list, name="scout-report-list"),
    path("armies/scouting/new/", views.scout_report_create, name="scout-report-create"),
    path("armies/scouting/<int:report_id>/", views.scout_report_detail, name="scout-report-detail"),
    path(
        "armies/scouting/<int:report_id>/withdraw/",
        views.scout_report_withdraw,
        name="scout-report-withdraw",
    ),
]

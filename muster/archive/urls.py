from django.urls import path

from muster.archive import views

urlpatterns = [
    path("campaigns/import/", views.archive_import, name="archive-import"),
    path("campaigns/<int:campaign_id>/archive/", views.archive_export, name="archive-export"),
]

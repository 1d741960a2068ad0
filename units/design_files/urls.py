from django.urls import path

from units.design_files import views

urlpatterns = [path("designs/import/", views.design_import, name="design-import")]

from django.urls import path

from campaign.glossary import views

urlpatterns = [path("glossary/", views.glossary, name="glossary")]

from django.urls import include, path

SUBJECTS = (
    "aftermath",
    "files",
    "maps",
    "odds",
    "paper",
    "play",
    "practice",
    "replay",
    "report",
    "setup",
    "tools",
)

urlpatterns = [path("", include(f"battles.{subject}.urls")) for subject in SUBJECTS]

from django.urls import include, path

SUBJECTS = (
    "aftermath",
    "clashes",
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
    "zoom",
)

urlpatterns = [path("", include(f"battles.{subject}.urls")) for subject in SUBJECTS]

from django.urls import include, path

SUBJECTS = (
    "aftermath",
    "clashes",
    "files",
    "maps",
    "missions",
    "odds",
    "paper",
    "play",
    "practice",
    "reference",
    "replay",
    "report",
    "setup",
    "tools",
    "zoom",
)

urlpatterns = [path("", include(f"battles.{subject}.urls")) for subject in SUBJECTS]

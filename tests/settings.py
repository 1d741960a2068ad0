import atexit
import os
import shutil
import tempfile

# Tests must never touch a real site's data.
os.environ["MUSTER_DATA"] = tempfile.mkdtemp(prefix="muster-tests-")
os.environ.pop("MUSTER_URL", None)
atexit.register(shutil.rmtree, os.environ["MUSTER_DATA"], ignore_errors=True)

from muster.settings import *  # noqa: E402, F403
from muster.settings import DATA_FOLDER, DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that the browser tests' server threads can share it.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_FOLDER / "test.sqlite3")}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # Or every test client would index the static files anew.

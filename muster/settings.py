import os
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import dj_database_url
from csp.constants import NONE, SELF
from django.utils.functional import lazy

from muster.data_folder import data_folder, secret_key
from muster.serving.origin import public_origin

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the templates and static files inside the package.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA_FOLDER = data_folder()

DEBUG = False
# Read on first use, so that a command which stores nothing needs no data folder.
SECRET_KEY = lazy(secret_key, str)(DATA_FOLDER)
ALLOWED_HOSTS = (
    os.environ.get("MUSTER_HOSTS", "localhost,127.0.0.1,[::1]").replace(" ", "").split(",")
)
# Where phones reach this site. `serve --lan` fills it in.
LAN_ORIGIN = ""

# Where everyone reaches this site, if it stands behind a TLS proxy.
PUBLIC_ORIGIN = public_origin(os.environ.get("MUSTER_URL", ""))
TRUSTED_PROXIES: list[str] = []
if PUBLIC_ORIGIN:
    TRUSTED_PROXIES = (os.environ.get("MUSTER_PROXIES") or "127.0.0.1").replace(" ", "").split(",")
    SECURE_SSL_HOST = urlsplit(PUBLIC_ORIGIN).netloc
    ALLOWED_HOSTS.append(SECURE_SSL_HOST.partition(":")[0])
    CSRF_TRUSTED_ORIGINS = [PUBLIC_ORIGIN]
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^health/$"]
    # Under the year that browsers ask of a site before they will build it into their lists.
    SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "muster",
    "battles",
    "military",
    "units",
    "campaign",
    "axes",
    "crispy_bootstrap5",
    "crispy_forms",
    "django_htmx",
    "template_partials",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "campaign.middleware.SignInRequired",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "campaign.middleware.htmx_redirects",
    "muster.serving.sizes.oversized_refused",
    "muster.serving.nulls.NullsRefused",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "muster.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "campaign.access.viewer_context",
            ],
        },
    },
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"  # Widgets' templates are in templates/.
CRISPY_ALLOWED_TEMPLATE_PACKS = CRISPY_TEMPLATE_PACK = "bootstrap5"

DATABASES = {}
if database_url := os.environ.get("DATABASE_URL"):
    DATABASES["default"] = dj_database_url.parse(
        database_url, conn_max_age=None, conn_health_checks=True
    )
else:
    DATABASES["default"] = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(DATA_FOLDER / "muster.sqlite3"),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            # Writers queue for the lock up front, instead of failing when a read turns to a write.
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
        },
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "campaign.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "campaign.accounts.backends.Backend",
]
SESSION_ENGINE = "campaign.accounts.backends"
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = "home"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{rule}Validator"}
    for rule in ["MinimumLength", "CommonPassword", "NumericPassword", "UserAttributeSimilarity"]
]
SESSION_COOKIE_AGE = 180 * 24 * 60 * 60  # Weeks pass between games.

# A whole table shares one address, so one player's typos must not lock out the others.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_USERNAME_CALLABLE = "campaign.accounts.lock_out.throttled_name"
AXES_LOCKOUT_CALLABLE = "campaign.accounts.lock_out.locked_out"
AXES_DISABLE_ACCESS_LOG = True
# A failed try is stored with its form, less "password" and these.
AXES_SENSITIVE_PARAMETERS = ["username", "ip_address", "current_password", "password_again"]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],  # Bootstrap draws its form controls this way.
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    },
}

STATIC_URL = "static/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True  # So there is no collectstatic step.

# A bulk form or an aftermath has a few fields for each unit.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler", "level": "ERROR"}},
    # The visitor is told. The GM's terminal need not be.
    "loggers": {"django.security.DisallowedHost": {"level": "CRITICAL"}},
    "root": {"handlers": ["console"]},
}

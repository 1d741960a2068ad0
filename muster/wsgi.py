import os
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from granian.utils.proxies import wrap_wsgi_with_proxy_headers

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "muster.settings")

# Only a trusted proxy may say who its visitor is, and that they came by HTTPS.
application: WSGIApplication = wrap_wsgi_with_proxy_headers(
    get_wsgi_application(), settings.TRUSTED_PROXIES
)

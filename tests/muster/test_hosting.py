"""Muster behind a TLS proxy."""

import runpy
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import DataError, OperationalError, connection
from django.test import RequestFactory

import muster.settings
from campaign.shared_links import SharedLink, redirect_with_token
from muster.serving.greeting import greeting
from muster.serving.origin import public_origin
from rules.refusal import Refusal

ORIGIN = "https://muster.example.org"
PASSED_ON = {"X-Forwarded-For": "198.51.100.1, 203.0.113.7", "X-Forwarded-Proto": "https"}
HOSTING = ("ALLOWED_HOSTS", "PUBLIC_ORIGIN", "TRUSTED_PROXIES", "SECURE_", "CSRF_", "SESSION_")


@pytest.fixture
def host_with(settings, monkeypatch):
    """Takes up the settings that these environment variables make."""

    def host(**variables):
        for name, text in variables.items():
            monkeypatch.setenv(name, text)
        for name, value in runpy.run_path(muster.settings.__file__).items():
            if name.startswith(HOSTING):
                setattr(settings, name, value)

    return host


@pytest.fixture
def hosted(host_with):
    host_with(MUSTER_URL=ORIGIN)


def seen_by_django(monkeypatch, peer):
    """The request as it comes out of muster.wsgi."""
    monkeypatch.setattr("django.core.wsgi.get_wsgi_application", lambda: lambda environ, _: environ)
    environ = RequestFactory().get("/", headers=PASSED_ON, REMOTE_ADDR=peer).environ
    return runpy.run_module("muster.wsgi")["application"](environ, None)


@pytest.mark.parametrize(
    ("variables", "peer", "expected"),
    [
        ({}, "127.0.0.1", ("127.0.0.1", "http")),
        ({"MUSTER_URL": ORIGIN}, "127.0.0.1", ("203.0.113.7", "https")),
        ({"MUSTER_URL": ORIGIN}, "10.0.0.5", ("10.0.0.5", "http")),
        (
            {"MUSTER_URL": ORIGIN, "MUSTER_PROXIES": "192.0.2.1, 10.0.0.0/24"},
            "10.0.0.5",
            ("203.0.113.7", "https"),
        ),
    ],
)
def test_only_a_trusted_proxy_names_the_visitor(host_with, monkeypatch, variables, peer, expected):
    host_with(**variables)
    environ = seen_by_django(monkeypatch, peer)
    assert (environ["REMOTE_ADDR"], environ["wsgi.url_scheme"]) == expected


def test_the_deployment_checks_find_nothing(hosted):
    report = StringIO()
    call_command("check", "--deploy", "--fail-level", "WARNING", stdout=report)
    assert "no issues (0 silenced)" in report.getvalue()


def test_plain_http_is_sent_to_the_public_address(hosted, client):
    assert client.get("/sign-in/", HTTP_HOST="localhost").url == f"{ORIGIN}/sign-in/"


def test_pages_and_cookies_keep_to_https(hosted, client, db):
    page = client.get("/sign-in/", secure=True, HTTP_HOST="muster.example.org")
    assert page.headers["Strict-Transport-Security"].startswith("max-age=15552000")
    assert page.cookies["csrftoken"]["secure"]
    assert redirect_with_token("/", "token").cookies["new-link"]["secure"]


def test_links_use_the_public_address(hosted, rf, gm):
    assert SharedLink.to("/join/", rf.get("/", HTTP_HOST="localhost")).url == f"{ORIGIN}/join/"
    assert f"{ORIGIN}/set-up/" in greeting(port=8000, lan_hosts=[], set_up_path="/set-up/")
    printed = StringIO()
    call_command("resetlink", str(gm.user), stdout=printed)
    assert printed.getvalue().splitlines()[-1].startswith(f"{ORIGIN}/")


def test_the_address_is_written_as_a_browser_writes_it():
    assert public_origin(" https://Muster.Example.org:443/") == ORIGIN
    assert public_origin(f"{ORIGIN}:8443") == f"{ORIGIN}:8443"


@pytest.mark.parametrize("url", ["muster.example.org", "http://example.org", f"{ORIGIN}/war"])
def test_an_address_that_cannot_work_is_refused(url):
    with pytest.raises(Refusal, match="MUSTER_URL must be https://"):
        public_origin(url)


def failing_with(error):
    def fail(*query):
        raise error

    return connection.execute_wrapper(fail)


def test_health_needs_no_sign_in_or_https_and_tells_no_secret(hosted, client, db):
    well = client.get("/health/", HTTP_HOST="localhost")
    with failing_with(OperationalError("password authentication failed")):
        ill = client.get("/health/", HTTP_HOST="localhost")
    assert (well.status_code, well.content) == (200, b"ok\n")
    assert (ill.status_code, ill.content) == (503, b"unavailable\n")


def test_a_null_character_that_reaches_postgresql_is_a_bad_request(client, db):
    with failing_with(DataError("PostgreSQL text fields cannot contain NUL (0x00) bytes")):
        assert client.get("/table/key/").status_code == 400

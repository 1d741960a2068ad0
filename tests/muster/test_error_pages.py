from django.template.loader import render_to_string
from django.test import Client
from django.urls import reverse


def test_an_unknown_host_is_told_what_to_do(client):
    response = client.get(reverse("sign-in"), HTTP_HOST="elsewhere.invalid")
    assert response.status_code == 400
    assert "MUSTER_HOSTS" in response.text


def test_a_stale_form_is_told_to_reload(db):
    response = Client(enforce_csrf_checks=True).post(reverse("sign-in"))
    assert response.status_code == 403
    assert "That form is out of date" in response.text


def test_a_missing_page_offers_a_way_on(client):
    response = client.get("/nowhere/")
    assert response.status_code == 404
    assert "Go to the start" in response.text


def test_the_fault_page_needs_no_request_or_database():
    assert "Something went wrong" in render_to_string("500.html")

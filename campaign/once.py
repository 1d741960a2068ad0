"""A form that is sent twice acts once."""

import hashlib
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone

from campaign.models import Receipt

RECEIPT_LIFE = timedelta(days=30)


def acts_once(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Answer a repeat of a `{% form_guard %}` form with the redirect that the first one got.

    The receipt shares the action's transaction, so neither is ever stored without the other.
    """

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if "once" not in request.POST:
            return view(request, *args, **kwargs)
        with transaction.atomic():
            receipt, first = Receipt.objects.get_or_create(fingerprint=_fingerprint(request))
            if not first:
                return HttpResponseRedirect(receipt.location)
            response = view(request, *args, **kwargs)
            if isinstance(response, HttpResponseRedirect):
                receipt.location = response.url
                receipt.save()
                Receipt.objects.filter(created_at__lt=timezone.now() - RECEIPT_LIFE).delete()
            else:
                # The form came back with errors, so it may be sent again.
                receipt.delete()
        return response

    return guarded


def _fingerprint(request: HttpRequest) -> str:
    # The values count too: going back and changing the form is a new request.
    values = sorted(item for item in request.POST.lists() if "password" not in item[0])
    return hashlib.sha256(repr((request.path, values)).encode()).hexdigest()

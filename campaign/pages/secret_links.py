"""Links that are their own password.

The secret goes in the query string, which Django leaves out when it logs a refused request.
"""
from functools import wraps
from typing import Any

import segno
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from campaign.pages.views import View


def keeps_link_secret(function: View) -> View:
    """Have browsers leave the page's address out of the Referer of what it loads and links to."""

    @wraps(function)
    def view(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        response = function(request, **arguments)
        # With "no-referrer", browsers would also blank the Origin that the CSRF check reads.
        response["Referrer-Policy"] = "strict-origin"
        return response

    return view


def qr_code(link: str, *, sturdy: bool = False) -> str:
    """A data URI. It is dark on white in both themes, since not every camera reads the reverse."""
    uri: str = segno.make_qr(link, error="q" if sturdy else None).svg_data_uri(
        scale=6, light="#fff"
    )
    return uri

"""Schemathesis calls every operation in the demo campaign. SOAK=1 runs it for much longer.

The calls stay in this process and are rolled back, so no generated webhook is ever sent.
"""
import json
import re

import hypothesis
import requests
from django.apps import apps
from django.test import Client
from hypothesis import HealthCheck, Phase
from hypothesis import strategies as st
from schemathesis import DataGenerationMethod
from schemathesis.exceptions import CheckFailed

from tests.api.conformance import check_answer, operations_of
from tests.faults.soak import SEED, times
from tests.walk.visitors import rolled_back

EXAMPLES = times(quick=3, soak=40)
METHODS = times(quick=[DataGenerationMethod.positive], soak=list(DataGenerationMethod))
# By model, the fields and the parts of a path that hold its ids.
NAMES = {
    "campaign.ApiToken": "api-tokens",
    "campaign.Day": "days",
    "campaign.Display": "displays",
    "campaign.Event": "events",
    "campaign.Invite": "invites",
    "campaign.Member": "members member player seat",
    "campaign.Webhook": "webhooks webhook",
    "characters.Attempt": "attempts",
    "characters.Attribute": "attributes attribute attribute_focuses",
    "characters.BonusExp": "bonus-exp flaws",
    "characters.Character": "characters character helper paid_by savers",
    "characters.Check": "checks",
    "characters.Constellation": "constellations constellation",
    "characters.CoreFocus": "core-focuses core_focus",
    "characters.ExpRequest": "exp-requests requests",
    "characters.ExpSpend": "exp-spends",
    "characters.Hireling": "hirelings hireling",
    "characters.Party": "parties party",
    "characters.Perk": "perks perk wealth_perk",
    "characters.Unlock": "unlocks unlock requires skill skills",
    "clocks.Clock": "clocks clock",
    "clocks.HelpOffer": "help-offers",
    "clocks.Roll": "rolls",
    "shop.Coin": "coins",
    "shop.Item": "items item",
    "shop.Order": "orders",
    "shop.Purchase": "purchases",
    "shop.Vendor": "vendors vendor",
    "shop.WealthLevel": "wealth-levels",
}


class Sender:
    """Sends generated cases, with real ids in place of the made-up ones."""

    def __init__(self, logins):
        self.campaign = logins["campaign"]
        self.tokens = [logins["gm"]["token"]] * 3 + [logins["players"][0]["token"]]
        self.ids = {
            name: list(apps.get_model(model).objects.order_by("-id").values_list("id", flat=True))
            for model, names in NAMES.items()
            for name in names.split()
        }

    def send(self, case, token):
        in_path = re.findall(r"([\w-]+)/{(\w*id)}", case.path)
        case.path_parameters |= {
            key: self._real(name, case.path_parameters.get(key)) for name, key in in_path
        } | {"campaign_id": self.campaign}
        case.query, case.body = self._real("", case.query), self._real("", case.body)
        # A made-up cursor or member would have every call refused at the door.
        (case.query or {}).pop("cursor", None)
        case.headers = {}
        if case.media_type == "application/json" and isinstance(case.body, (dict, list)):
            # A route that also takes a file gets bytes made up for it, which JSON can't hold.
            case.body = json.loads(json.dumps(case.body, default=repr))
        sent = requests.Request(**case.as_requests_kwargs()).prepare()
        client = Client(
            raise_request_exception=False,
            HTTP_HOST="localhost",
            HTTP_AUTHORIZATION=f"Bearer {token}",
        )
        content_type = sent.headers.get("Content-Type", "")
        return client.generic(sent.method, sent.path_url, sent.body or "", content_type)

    def _real(self, name, value):
        if isinstance(value, dict):
            return {key: self._real(key, each) for key, each in value.items()}
        if isinstance(value, list):
            return [self._real(name, each) for each in value]
        ids = self.ids.get(name)
        return ids[value % len(ids)] if ids and type(value) is int else value


def test_no_call_gets_a_500_or_an_answer_off_the_schema(demo, schema, settings):
    settings.DAYBOOK_API_RATE = "10000/s"
    sender, operations = Sender(demo), operations_of(schema)
    calls = [call for operation in operations for call in _fuzz(sender, operation)]

    faults = [fault for case, answer in calls for fault in _faults(case, answer)]
    assert not faults, "\n\n".join(faults)
    succeeded = {case.operation.verbose_name for case, answer in calls if answer.status_code < 300}
    print(f"{len(calls)} calls; {len(succeeded)} of {len(operations)} operations succeeded")
    assert len(succeeded) > len(operations) / 2


def _fuzz(sender, operation):
    calls = []
    cases = st.one_of([operation.as_strategy(data_generation_method=each) for each in METHODS])

    @hypothesis.seed(SEED)
    @hypothesis.settings(
        max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=HealthCheck.all()
    )
    @hypothesis.given(cases, st.sampled_from(sender.tokens))
    def call(case, token):
        with rolled_back():
            calls.append((case, sender.send(case, token)))

    call()
    return calls


def _faults(case, answer):
    try:
        check_answer(case, answer)
    except CheckFailed as fault:
        yield f"{case.operation.verbose_name} {case!r:.500}\n{str(fault)[:500]}"

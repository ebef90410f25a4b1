"""Webhooks sent by a real server."""
import requests

from tests.support.processes import wait_until
from tests.support.receivers import Receiver, answer, hang

SET_UP = """
from tests.support.acting import Api
from tests.support.cast import Cast
api = Api(Cast().gm)
print(api.root, api.secret)
"""


def test_a_hanging_receiver_delays_nothing_else(installation):
    installation.environment["DAYBOOK_PRIVATE_WEBHOOKS"] = "1"
    server = installation.serve()
    root, token = installation.python(SET_UP).split()

    def post(path, **body):
        headers = {"Authorization": f"Bearer {token}"}
        requests.post(server.url + root + path, json=body, headers=headers).raise_for_status()

    with Receiver() as slow, Receiver() as flaky:
        slow.answers, flaky.answers = [hang], [answer(500)]
        for receiver in (slow, flaky):
            url = f"{receiver.url}/a-token"
            post("webhooks/", name="Bot", format="generic", url=url, kinds=["days"])
        post("end-day/", day=1)
        wait_until(lambda: slow.received)
        post("end-day/", day=2)

        two_days = ["day.ended", "day.began"] * 2
        wait_until(lambda: flaky.types == ["day.ended", *two_days])
        assert slow.types == ["day.ended"]
        slow.released.set()
        wait_until(lambda: slow.types == two_days)

    assert "a-token" not in server.log and "Traceback" not in server.log

import ssl
import subprocess

import pytest

from campaign.webhooks import transport
from campaign.webhooks.transport import ANSWER_BYTES, post
from tests.support.processes import find_program
from tests.support.receivers import Receiver, answer, hang


def trickle(handler):
    while not handler.server.released.wait(0.02):
        handler.wfile.write(b"H")


@pytest.mark.parametrize("behaviour", [hang, trickle])
def test_a_post_has_a_deadline(receiver, monkeypatch, behaviour):
    monkeypatch.setattr(transport, "DEADLINE_SECONDS", 0.3)
    receiver.answers = [behaviour]
    assert post(receiver.url, {}, b"{}").result == "No answer came in time."


def test_only_the_start_of_an_answer_is_read(receiver):
    receiver.answers = [answer(200, b"x" * 1_000_000)]
    reply = post(receiver.url, {}, b"{}")
    assert (reply.is_success, len(reply.body)) == (True, ANSWER_BYTES)


def test_a_redirect_is_a_failure(receiver):
    receiver.answers = [answer(307, headers={"Location": f"{receiver.url}/elsewhere"})]
    assert not post(receiver.url, {}, b"{}").is_success
    assert len(receiver.received) == 1


def test_an_answer_that_is_not_http_is_not_quoted(receiver):
    receiver.answers = [lambda handler: handler.wfile.write(b"220 mail server\r\n")]
    assert post(receiver.url, {}, b"{}").result == "The answer wasn't HTTP."


def test_the_certificate_must_be_trusted_and_for_the_name(settings, names, tmp_path, monkeypatch):
    settings.PRIVATE_WEBHOOKS = True
    names["bot.test"] = names["other.test"] = ["127.0.0.1"]
    certificate, key = tmp_path / "certificate", tmp_path / "key"
    request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=bot.test"
    files = ["-out", certificate, "-keyout", key]
    subprocess.run([find_program("openssl"), *request.split(), *files], check=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)

    with Receiver(tls) as receiver:
        own, other = (f"https://{name}.test:{receiver.server_port}/" for name in ("bot", "other"))
        untrusted = post(own, {}, b"{}")
        monkeypatch.setattr(
            transport, "_tls", lambda: ssl.create_default_context(cafile=certificate)
        )
        misnamed, accepted = post(other, {}, b"{}"), post(own, {}, b"{}")

    assert untrusted.result == misnamed.result == "The receiver's certificate isn't valid."
    assert accepted.is_success
    hosts = [each.headers["Host"] for each in receiver.received]
    assert hosts == [f"bot.test:{receiver.server_port}"]

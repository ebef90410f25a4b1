"""Schemathesis's checks, on the answers of Django's test client."""
import requests
from schemathesis.checks import ALL_CHECKS


def check_answer(case, answer):
    """No 5xx, and the status, headers, type and body that the document gives."""
    response = requests.Response()
    response.status_code, response._content = answer.status_code, answer.getvalue()
    response.headers.update(answer.headers)
    for check in ALL_CHECKS:
        check(response, case)


def operations_of(schema):
    return [result.ok() for result in schema.get_all_operations()]

"""An outside program, which knows the API's fixed names and nothing of the code."""
from tests.support.acting import Api

PROBLEM_FIELDS = {"type", "title", "status", "code", "detail"}


class Integration:
    def __init__(self, member, headers=None):
        self.api, self.headers = Api(member), headers

    def get(self, path):
        return _body(self.api.get(path, self.headers), 200)

    def rows(self, path):
        page = self.get(path)
        assert page.keys() == {"next", "previous", "results"}
        return page["results"]

    def add(self, path, **fields):
        """Post to a collection, and check that the new row can be fetched and is listed."""
        row = _body(self.api.post(path, self.headers, **fields), 201)
        assert self.get(f"{path}{row['id']}/") == row
        assert row in self.rows(path)
        return row

    def define(self, path, **fields):
        """`add`, for a row that must show each field as it was sent."""
        row = self.add(path, **fields)
        assert row == row | fields
        return row["id"]

    def do(self, path, **fields):
        return _body(self.api.post(path, self.headers, **fields), 200)

    def change(self, path, **fields):
        row = _body(self.api.patch(path, self.headers, **fields), 200)
        assert row == row | fields
        return row

    def refusal(self, path, **fields):
        """The status and code with which a POST is refused."""
        return problem(self.api.post(path, self.headers, **fields))


def problem(answer):
    body = answer.json()
    assert answer["Content-Type"] == "application/problem+json"
    assert PROBLEM_FIELDS <= body.keys() and body["status"] == answer.status_code
    return answer.status_code, body["code"]


def pick(row, *names):
    return tuple(row[name] for name in names)


def _body(answer, status):
    assert answer.status_code == status, answer.content.decode()
    return answer.json()

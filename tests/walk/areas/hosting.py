from tests.walk.routes import ANYONE


def routes(walk):
    walk.site("GET", "/healthz", who=ANYONE)

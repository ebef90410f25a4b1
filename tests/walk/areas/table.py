from tests.walk.routes import GMS, MEMBERS


def readers(walk):
    walk.get("sheet", walk.cast.wren, who=MEMBERS)
    walk.get("sheet", walk.cast.tam, who=MEMBERS)


def routes(walk):
    readers(walk)
    walk.get("campaign", who=MEMBERS)
    walk.get("my-sheet", who=MEMBERS)
    walk.get("stream", who=MEMBERS)
    walk.get("dashboard", who=GMS)

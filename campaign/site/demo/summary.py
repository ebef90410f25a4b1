"""The demo's logins and paths, for programs."""
from campaign.site.demo.story import Story
from campaign.site.demo.table import Login
from campaign.viewer import Viewer, path_to


def summary_of(story: Story) -> dict[str, object]:
    gm, *players = story.table.logins
    viewer = Viewer.of(gm.member)
    return {
        "campaign": viewer.campaign.id,
        "dashboard": viewer.url("dashboard"),
        "roster": viewer.url("roster"),
        "login": path_to("login"),
        "gm": _credentials(gm),
        "players": [
            _credentials(login) | {"character": hero.id, "sheet": viewer.url("sheet", hero.id)}
            for login, hero in zip(players, story.heroes)
        ],
    }


def _credentials(login: Login) -> dict[str, object]:
    return {"username": login.username, "password": login.password, "token": login.token}

"""Anything that a page can do in a campaign, the API can do."""
import ast

from tests.api.integration import Integration, problem
from tests.support.installations import CHECKOUT

ONLY_ON_PAGES = {
    "accept_invite",  # By somebody who has no token yet.
    "call_rolls",  # `start_roll`, once for each character.
    "sell",  # A variable that holds `buy_item` or `place_order`.
}


def services_called_in(folder):
    paths = [*CHECKOUT.glob(f"*/{folder}/*.py"), *CHECKOUT.glob(f"campaign/site/{folder}/*.py")]
    return {
        ast.unparse(node.func).rpartition(".")[2]
        for path in paths
        if not path.is_relative_to(CHECKOUT / "tests")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call) and "command" in {each.arg for each in node.keywords}
    }


def test_the_api_calls_every_service_that_a_page_calls():
    assert services_called_in("views") - services_called_in("api") == ONLY_ON_PAGES


def test_several_characters_are_adjusted_at_once_or_not_at_all(cast):
    gm = Integration(cast.gm)
    both = {"characters": [cast.wren.id, cast.tam.id, cast.wren.id], "reason": "A fine scene"}
    sheets = gm.do("adjustments/", resource="inspiration", amount=1, **both)["characters"]
    assert [(each["name"], each["inspiration"]) for each in sheets] == [("Wren", 1), ("Tam", 1)]
    gm.do(f"characters/{cast.wren.id}/adjust/", resource="savings", amount=5, reason="Found")
    assert gm.refusal("adjustments/", resource="savings", amount=-5, **both)[0] == 409
    assert gm.get(f"characters/{cast.wren.id}/wallet/")["savings"] == 5


def test_a_gm_sees_scores_before_calling_a_check(cast):
    gm = Integration(cast.gm)

    def scores(query):
        return {row["name"]: row["score"] for row in gm.rows(f"checks/draft-scores/?{query}")}

    assert scores(f"attribute={cast.lore.id}") == {"Wren": 1, "Tam": 2}
    assert scores(f"perk={cast.leadership.id}&parties={cast.party.id}") == {"Wren": 1}
    assert problem(gm.api.get("checks/draft-scores/")) == (400, "invalid")

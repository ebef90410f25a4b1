from tests.benchmarks.routes import BOTH, GM, IDLER, PLAYER, Read

# A list that isn't empty.
ROWS = '"results":[{{'


def read(roles, path, expected=ROWS):
    return Read(roles, path, expected, interface="api")


def collection(roles, path, row):
    """The list for each role, and one row for the last of them."""
    return [read(roles, f"{path}/"), read(roles[-1:], f"{path}/{{{row}}}/", f'"id":{{{row}}}')]


READS = [
    read(BOTH, "", "The Salt Road"),
    *collection(BOTH, "events", "event"),
    read(IDLER, "events/"),
    read(BOTH + IDLER, "events/?after=1000"),
    read(BOTH, "events/?character={wren}"),
    read(GM, "events/{event}/undo-preview/", "Wren Ashdown"),
    read(PLAYER, "inbox/", '"results"'),
    read(IDLER, "inbox/", '"results"'),
    *collection(BOTH, "characters", "wren"),
    read(PLAYER, "characters/{wren}/wallet/", '"savings"'),
    read(PLAYER, "characters/{wren}/inventory/"),
    read(BOTH, "characters/{wren}/statement/"),
    *collection(BOTH, "members", "member"),
    *collection(BOTH, "parties", "party"),
    *collection(PLAYER, "core-focuses", "core_focus"),
    *collection(PLAYER, "attributes", "attribute"),
    *collection(PLAYER, "perks", "perk"),
    *collection(PLAYER, "constellations", "constellation"),
    *collection(PLAYER, "unlocks", "unlock"),
    *collection(BOTH, "exp-spends", "spend"),
    *collection(GM, "exp-requests", "request"),
    *collection(BOTH, "bonus-exp", "bonus"),
    *collection(BOTH, "hirelings", "hireling"),
    read(BOTH, "fatigue/", '"results"'),
    *collection(BOTH, "checks", "check"),
    *collection(BOTH, "checks/{old_check}/attempts", "attempt"),
    read(BOTH, "checks/{check}/scores/"),
    *collection(PLAYER, "vendors", "vendor"),
    *collection(BOTH, "items", "torch"),
    read(PLAYER, "items/{torch}/quote/?character={wren}", "from_today"),
    *collection(BOTH, "purchases", "purchase"),
    *collection(BOTH, "orders", "order"),
    *collection(PLAYER, "coins", "coin"),
    *collection(PLAYER, "wealth-levels", "wealth_level"),
    *collection(GM, "days", "day"),
    read(GM, "end-day/", "saved"),
    *collection(BOTH, "clocks", "clock"),
    read(BOTH, "clocks/{clock}/odds/", "catastrophic"),
    read(GM, "clocks/draft-odds/?segments=6&dc=15&characters={wren}", "catastrophic"),
    *collection(BOTH, "help-offers", "offer"),
    *collection(BOTH, "rolls", "roll"),
    *collection(GM, "invites", "invite"),
    *collection(GM, "displays", "display"),
    read(BOTH, "api-tokens/"),
    read(GM, "webhooks/", '"results"'),
    read(GM, "webhook-deliveries/", '"results"'),
]

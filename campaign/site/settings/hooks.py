"""The calls that run against the direction of imports, each list in its order."""

# step(command) does what is due at `command.now`, and returns when it is next needed, or None.
DUE_WORK = [
    "shop.services.deliveries.deliver_timed_orders",
    "clocks.services.upkeep.resolve_due_rolls",
]

# step(command) ties up the day's loose ends.
DAY_CLOSING_STEPS = [
    "clocks.services.upkeep.resolve_self_serve_rolls",
    "characters.services.fatigue.take_unanswered_fatigue",
]

# step(command, event) posts its lines to the event, and returns totals for the day's report.
DAY_ENDING_STEPS = [
    "shop.services.upkeep.settle_wallets",
    "characters.services.tokens.expire_tokens",
]
DAY_BEGINNING_STEPS = [
    "shop.services.upkeep.pay_incomes",
    "characters.services.tokens.grant_daily_tokens",
    "shop.services.deliveries.deliver_daily_orders",
    "shop.services.restocking.restock_items",
]

# step(campaign, report) returns a sentence for the digest of a day in a GMs' Discord channel.
DAY_DIGEST_STEPS = [
    "shop.services.digest.describe_savings",
]

# step(command, character, choices) follows the making or changing of a character before approval.
CHARACTER_DRAFT_STEPS = [
    "shop.services.wallets.open_wallet",
]

# step(command, character, event)
CHARACTER_ARRIVAL_STEPS = [
    "shop.services.upkeep.pay_first_income",
    "characters.services.tokens.grant_first_token",
]
CHARACTER_RETIREMENT_STEPS = [
    "shop.services.orders.cancel_open_order",
    "shop.services.upkeep.drop_income",
    "clocks.services.upkeep.withdraw_character",
    "characters.services.exp_requests.cancel_open_requests",
    "characters.services.fatigue.take_fatigue_on_retiring",
    "characters.services.tokens.drop_daily_token",
]

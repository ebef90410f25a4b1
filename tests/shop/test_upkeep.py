from campaign import ledger
from characters.models.characters import CharacterLine
from shop.models.money import WealthLevel
from shop.models.wallets import Wallet, WalletLine
from shop.services.purchases import PURCHASE_MADE
from tests.support.acting import act, fresh
from tests.support.cases import rule_cases


def set_balances(*, command, character, daily, earned, unspent, savings):
    event, wallet = command.log(PURCHASE_MADE), character.wallet
    for book, holder, resource, target in [
        (CharacterLine, character, "daily_tokens", daily),
        (CharacterLine, character, "earned_tokens", earned),
        (WalletLine, wallet, "today", unspent),
        (WalletLine, wallet, "savings", savings),
    ]:
        ledger.post(book, event, holder, resource, target - getattr(holder, resource), cause="test")


@rule_cases("end_of_day")
def test_end_of_day(cast, given, expect):
    balances = dict(given)
    income, saving = balances.pop("income"), balances.pop("saving")
    cast.define(WealthLevel, level=7, income=income)
    character = cast.add_character("Pip", perks={cast.wealth: 9})
    act(cast.gm, set_balances, character=character, **balances)
    Wallet.objects.filter(character=character).update(
        saves_always=saving == "always", saves_tonight=saving == "tonight"
    )

    report = cast.end_day().report

    character = fresh(character)
    assert expect == {
        "saved": report["saved"],
        "wasted": report["wasted"] - 100 - 40,
        "savings": character.wallet.savings,
        "unspent": character.wallet.today,
        "daily": character.daily_tokens,
        "earned": character.earned_tokens,
    }

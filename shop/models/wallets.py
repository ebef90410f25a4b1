from django.db import models

from campaign.models.ledger import Line, balance_constraints
from characters.models.characters import Character, CharacterRow


class Saving(models.TextChoices):
    NEVER = "never", "Never"
    TONIGHT = "tonight", "Tonight"
    ALWAYS = "always", "Always"


class Wallet(CharacterRow):
    character = models.OneToOneField(Character, models.RESTRICT, related_name="wallet")
    # The whole of this day's income; `today` is what is left of it.
    income = models.BigIntegerField(default=0)
    today = models.BigIntegerField(default=0)
    savings = models.BigIntegerField(default=0)
    # Apart, so that the standing choice returns after tonight.
    saves_always = models.BooleanField(default=False)
    saves_tonight = models.BooleanField(default=False)

    class Meta:
        constraints = balance_constraints("today", "savings")

    def __str__(self) -> str:
        return str(self.character)

    @property
    def total(self) -> int:
        return self.today + self.savings

    @property
    def saving(self) -> Saving:
        if self.saves_tonight:
            return Saving.TONIGHT
        return Saving.ALWAYS if self.saves_always else Saving.NEVER


class WalletLine(Line):
    BALANCES = {"today": "income for today", "savings": "savings"}

    holder = models.ForeignKey(Wallet, models.RESTRICT, related_name="lines")

"""One character as a JSON file to keep: by names, and with only what the viewer may see."""
from collections.abc import Iterator
from typing import IO, Any

from django.db.models import F, QuerySet
from django.utils import timezone

from campaign.services.history import log_of
from campaign.site.archive.exporting import BATCH, snapshot, to_json
from campaign.viewer import Viewer
from characters.api.characters import CharacterSerializer
from characters.models.characters import Character, CharacterLine
from characters.models.exp import BonusExp, ExpRequest
from characters.models.hirelings import Hireling
from characters.models.portraits import Portrait
from characters.services.control import fetch_sheet
from characters.services.skills import owned_unlocks
from characters.services.traits import traits_of
from shop.models.orders import Order
from shop.models.purchases import Holding, Purchase
from shop.models.wallets import Wallet, WalletLine
from shop.services.coins import coins_of

FORMAT, VERSION = "daybook-character", 1
_IDS = ("id", "portrait", "player", "revision")
_SALE = ("day", "name", "from_today", "from_savings")


def export_character(*, viewer: Viewer, character_id: int, file: IO[bytes]) -> Character:
    with snapshot():
        character = fetch_sheet(viewer, character_id)
        # The lists are written a row at a time, since a history can be very long.
        file.write(to_json(_summary(viewer, character)).removesuffix("}").encode())
        for name, rows in _lists(viewer, character).items():
            file.write(f',\n"{name}":['.encode())
            for index, row in enumerate(rows):
                file.write(f"{',' if index else ''}\n {to_json(row)}".encode())
            file.write(b"]")
        file.write(b"}\n")
    return character


def _summary(viewer: Viewer, character: Character) -> dict[str, Any]:
    campaign = viewer.campaign
    sheet = CharacterSerializer(character, context={"viewer": viewer}).data
    traits = traits_of(campaign, [character])[character.id]
    unlocks = owned_unlocks(campaign, [character.id])[character.id]
    wallets = Wallet.objects.filter(character=character)
    portraits = Portrait.objects.filter(character=character)
    return {
        "format": FORMAT,
        "version": VERSION,
        "exported_at": timezone.now(),
        "campaign": campaign.name,
        "day": campaign.day,
        **{key: value for key, value in sheet.items() if key not in _IDS},
        "core_focus": traits.core_focus and traits.core_focus.name,
        "attribute_focuses": sorted(each.name for each in traits.attribute_focuses),
        "perks": {perk.name: level for perk, level in traits.perks.items()},
        "unlocks": [
            {"name": each.name, "kind": each.constellation.kind, "description": each.description}
            for each in unlocks
        ],
        "coins": [coin._asdict() for coin in coins_of(campaign)],
        "wallet": wallets.values("income", "today", "savings").first(),
        "portrait": portraits.values_list("image", flat=True).first(),
    }


def _lists(viewer: Viewer, character: Character) -> dict[str, Iterator[dict[str, Any]]]:
    def own(model: Any) -> QuerySet[Any]:
        rows: QuerySet[Any] = model.visible_to(viewer).filter(character=character)
        return rows

    def listed(rows: QuerySet[Any], *columns: str, **renamed: F) -> Iterator[dict[str, Any]]:
        yield from rows.order_by("id").values(*columns, **renamed).iterator(BATCH)

    def ledger(lines: QuerySet[Any]) -> Iterator[dict[str, Any]]:
        return listed(lines, "resource", "amount", "balance", "cause", day=F("event__day"))

    hirelings = own(Hireling).filter(archived=False).order_by("id").prefetch_related("skills")
    events = log_of(viewer).filter(character=character).order_by("number")
    return {
        "inventory": listed(Holding.carried_by(character), "quantity", name=F("item__name")),
        "hirelings": (
            {
                "name": hireling.name,
                "ability_scores": hireling.ability_scores,
                "skills": [skill.name for skill in hireling.skills.all()],
            }
            for hireling in hirelings
        ),
        "bonus_exp": listed(own(BonusExp), "kind", "name", "amount", "trade_off", "status"),
        "exp_requests": listed(own(ExpRequest), "submitted_at", "story", "status", "reply"),
        "purchases": listed(own(Purchase), *_SALE, "quantity", "undone"),
        "orders": listed(own(Order), *_SALE, "status", "due_day", "due_at"),
        "ledger": ledger(CharacterLine.objects.filter(holder=character)),
        "statement": ledger(WalletLine.objects.filter(holder__character=character)),
        "history": (
            {"day": event.day, "at": event.at, "type": event.type, "text": event.text_for(viewer)}
            for event in events.iterator(BATCH)
        ),
    }

"""The characters of a game that is moving in."""
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from campaign import batches, limits
from campaign.command import Command
from campaign.models.events import Event
from campaign.refusals import Refusal
from campaign.site.spreadsheets.columns import Column
from campaign.site.spreadsheets.kinds.base import Spreadsheet
from campaign.site.spreadsheets.kinds.openings import Opening, open_books
from campaign.site.spreadsheets.kinds.roster_columns import roster_columns
from campaign.site.spreadsheets.names import Names, folded
from campaign.site.spreadsheets.plans import Plan, Values
from campaign.site.spreadsheets.tables import Row
from campaign.viewer import Viewer
from campaign.wording import counted
from characters.models.characters import Character, Status
from characters.models.constellations import Unlock
from characters.models.exp import BonusExp, PetitionStatus
from characters.models.parties import Party
from characters.rules.constellations import chain_from
from characters.rules.exp import EXP_PER_ADVANCEMENT, exp_at
from characters.rules.scores import ABILITIES, total_cost
from characters.services.control import no_room_refusal
from characters.services.skills import owned_unlocks, unlocks_of
from characters.services.spending import require_within_reach
from characters.services.traits import traits_of

EXPORT_BATCH = 2_000
OWN_FIELDS = ("name", "player", "core_focus", "description", "notes", *ABILITIES)
BALANCES = ("advancement", "bonus_exp", "unspent_exp", "earned_tokens", "inspiration", "fatigue")


class RosterSpreadsheet(Spreadsheet):
    slug = "roster"
    title = "Roster"
    lead = (
        "New characters with their present scores, Skills, EXP and savings. "
        "Those who are here already are left as they are."
    )

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self.openings: list[Opening] = []
        self.new_parties: list[Party] = []

    def all_columns(self) -> list[Column]:
        return roster_columns(self.viewer)

    def stored(self) -> Iterator[Values]:
        active = Character.visible_to(self.viewer).filter(status=Status.ACTIVE)
        characters = list(active.select_related("player", "wallet").order_by("name", "id"))
        for start in range(0, len(characters), EXPORT_BATCH):
            yield from self._values_of(characters[start : start + EXPORT_BATCH])

    def prepare(self, plan: Plan) -> None:
        everybody = list(Character.visible_to(self.viewer).values_list("name", "player", "status"))
        taken = {folded(name) for name, _, _ in everybody}
        playing = Counter(player for _, player, status in everybody if status == Status.ACTIVE)
        parties = Names("party", Party.visible_to(self.viewer).filter(archived=False))
        links = {each.id: each.requires_id for each in unlocks_of(self.campaign).values()}
        blanks = {column.key: column.blank for column in self.all_columns()}
        for row in plan.rows():
            name = folded(row.cells["name"])
            if name in taken:
                plan.unchanged += 1
                continue
            is_repeat = name and not plan.is_first(row, "name", name)
            if (values := plan.read(row)) is None or is_repeat:
                continue
            values = blanks | values
            character = Character(**{field: values[field] for field in OWN_FIELDS})
            if player := character.player:
                playing[player.id] += 1
                if playing[player.id] > self.campaign.characters_per_player:
                    plan.fault(row, "player", no_room_refusal(self.campaign, player).message)
            unlocks = _in_buying_order(plan, row, character, values, links)
            with plan.checking(row, "advancement"):
                values |= _settle_exp(character, values, unlocks)
            joined = self._parties(plan, row, values["parties"], parties)
            self.openings.append(Opening(character, values, unlocks, joined))
            plan.record(row, character, after=values)
        plan.notes += self._notes(plan)

    def apply(self, command: Command, event: Event) -> None:
        batches.insert(self.new_parties)
        open_books(command=command, event=event, openings=self.openings)

    def _parties(self, plan: Plan, row: Row, names: list[str], known: Names[Party]) -> list[Party]:
        joined = []
        for name in names:
            party = plan.look_up(row, "parties", known.find, name)
            if party is None:
                party = Party(campaign=self.campaign, name=name)
                known.add(name, party)
                self.new_parties.append(party)
                plan.record(row, party)
            joined.append(party)
        return joined

    def _notes(self, plan: Plan) -> Iterator[str]:
        if plan.unchanged:
            here = counted(plan.unchanged, "row names a character", "rows name characters")
            yield f"{here} that the campaign already has. Nothing changes for them."
        cap = self.campaign.advancement_cap
        if above := sum((each.values["advancement"] or 1) > cap for each in self.openings):
            who = counted(above, "character arrives", "characters arrive")
            yield f"{who} above the Advancement cap, which stays at {cap} until you raise it."

    def _values_of(self, characters: list[Any]) -> Iterator[Values]:
        ids = [character.id for character in characters]
        traits, owned = traits_of(self.campaign, characters), owned_unlocks(self.campaign, ids)
        parties, trade_offs = defaultdict(list), defaultdict(list)
        joined = Party.objects.filter(characters__in=ids, archived=False).order_by("name")
        for character_id, name in joined.values_list("characters", "name"):
            parties[character_id].append(name)
        bonuses = BonusExp.objects.filter(character__in=ids, status=PetitionStatus.APPROVED)
        for character_id, text in bonuses.order_by("id").values_list("character", "trade_off"):
            trade_offs[character_id].append(text)
        for each in characters:
            own = (field for field in (*OWN_FIELDS, *BALANCES) if field != "core_focus")
            yield {field: getattr(each, field) for field in own} | {
                "parties": parties[each.id],
                "core_focus": traits[each.id].core_focus,
                "attribute_focuses": sorted(traits[each.id].attribute_focuses, key=str),
                "perks": traits[each.id].perks,
                "savings": each.wallet.savings,
                "skills": [unlock for unlock in owned[each.id] if unlock.is_skill],
                "abilities": [unlock for unlock in owned[each.id] if not unlock.is_skill],
                "trade_off": "\n".join(trade_offs[each.id]),
            }


def _in_buying_order(
    plan: Plan, row: Row, character: Character, values: Values, links: dict[int, int | None]
) -> list[Unlock]:
    wanted = [(unlock, key) for key in ("skills", "abilities") for unlock in values[key]]
    wanted.sort(key=lambda pair: len(list(chain_from(pair[0].id, links))))
    owned: dict[int, Unlock] = {}
    for unlock, key in wanted:
        with plan.checking(row, key):
            require_within_reach(character, unlock, owned)
        owned[unlock.id] = unlock
    return list(owned.values())


def _settle_exp(character: Character, values: Values, unlocks: list[Unlock]) -> Values:
    """Any of Advancement, total EXP and unspent EXP gives the others, and they must agree."""
    bonus, advancement = values["bonus_exp"], values["advancement"]
    if bonus and not values["trade_off"]:
        raise Refusal(
            "no_trade_off", "Bonus EXP needs its Trade-off written down.", field="bonus_exp"
        )
    spent = sum(map(total_cost, character.ability_scores.values()))
    spent += sum(unlock.cost for unlock in unlocks)
    unspent = values["unspent_exp"]
    totals = {
        "total_exp": values["total_exp"],
        "unspent_exp": None if unspent is None else unspent + spent,
    }
    cost = f"The scores, Skills and Abilities cost {spent:,} EXP"
    for key, total in totals.items():
        if total is None:
            continue
        if advancement is None:
            advancement = min(max((total - bonus) // EXP_PER_ADVANCEMENT, 1), limits.SMALL_NUMBER)
        if total != exp_at(advancement) + bonus:
            made = (
                f"{cost}, so this makes {total:,} in all"
                if key == "unspent_exp"
                else f"This is {total:,} EXP"
            )
            message = f"{made}, but {_income(advancement, bonus)}. Correct it, or give Bonus EXP."
            raise Refusal("exp_mismatch", message, field=key)
    advancement = advancement or 1
    unspent = exp_at(advancement) + bonus - spent
    if unspent < 0:
        raise Refusal("not_enough_exp", f"{cost}, but {_income(advancement, bonus)}.")
    return {"advancement": advancement, "unspent_exp": unspent}


def _income(advancement: int, bonus: int) -> str:
    with_bonus = f" with {bonus:,} bonus EXP" if bonus else ""
    return f"Advancement {advancement}{with_bonus} gives {exp_at(advancement) + bonus:,}"

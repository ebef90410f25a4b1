"""Abilities and Skills, in their constellations."""
from dataclasses import replace
from functools import partial
from typing import Any

from django.db.models import QuerySet

from campaign import batches
from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.site.spreadsheets.columns import Column, field_column
from campaign.site.spreadsheets.kinds.base import set_fields
from campaign.site.spreadsheets.kinds.grouped import GroupedSpreadsheet, Match
from campaign.site.spreadsheets.plans import Plan, Values
from characters.models.constellations import Constellation, Unlock
from characters.models.exp import ExpSpend
from characters.rules.constellations import chain_from
from characters.services.constellations import loop_refusal, require_owners_have

FIELDS = ("cost", "bonus", "skill_score", "speed_change", "max_ap_change", "description")


class ConstellationSpreadsheet(GroupedSpreadsheet):
    slug = "constellations"
    title = "Constellations"
    lead = "One Ability or Skill to a row. A constellation that isn't here yet is added."
    rules = RuleSet.DICE
    model = Unlock
    group_key, group_model = "constellation", Constellation

    def all_columns(self) -> list[Column]:
        field, of_group = partial(field_column, Unlock), partial(field_column, Constellation)
        group = of_group("name", "Constellation", "Its name.", required=True)
        return [
            replace(group, key="constellation"),
            of_group(
                "kind",
                "Kind",
                "Ability or Skill. Needed in a new constellation's first row.",
                blank=None,
                aliases="type",
            ),
            field("name", "Name", "The Ability or Skill.", required=True, aliases="skill, ability"),
            field("cost", "Cost", "In EXP.", required=True, aliases="exp, exp cost, price"),
            Column(
                "requires",
                "Requires",
                "The one before it, in the same constellation.",
                aliases="prerequisite, needs",
            ),
            field("bonus", "Bonus", "What a Skill adds to rolls on clocks."),
            field("skill_score", "Skill Score", "One that the bonus always applies to."),
            field("speed_change", "Speed", "A change to Speed, such as 1 or -1."),
            field("max_ap_change", "Max AP", "A change to maximum AP.", aliases="ap"),
            field("description", "Description", "Its rules text.", aliases="effect"),
        ]

    def in_use(self) -> QuerySet[Any]:
        return super().in_use().select_related("requires")

    def values_of(self, entry: Unlock) -> Values:
        return {field: getattr(entry, field) for field in ("name", *FIELDS)} | {
            "constellation": entry.constellation.name,
            "kind": entry.constellation.kind,
            "requires": entry.requires and entry.requires.name,
        }

    def kind_of_new_group(self, values: Values) -> str:
        return values.get("kind") or ""

    def prepare(self, plan: Plan) -> None:
        # All are read first, because a row may require a later one.
        matches = list(self.matches(plan))
        relinked = [match for match in matches if self._relink(plan, match)]
        self._check_links(plan, relinked)
        for row, values, star, before in matches:
            group = star.constellation
            if not group.kind:
                group.kind = values.get("kind")
                if not group.kind:
                    plan.fault(row, "kind", f"Say whether {group} holds Abilities or Skills.")
            elif values.get("kind") not in (None, group.kind):
                plan.fault(row, "kind", f"{group} holds {group.get_kind_display()}.")
            set_fields(star, values, FIELDS)
            self.stage(plan, row, star, before, self.values_of(star))

    def apply(self, command: Command, event: Event) -> None:
        self.save_groups()
        self.save(FIELDS)
        stars = self.added + self.changed
        for star in stars:
            star.requires_id = star.requires and star.requires.id
        batches.update(stars, ["requires"])

    def _relink(self, plan: Plan, match: Match) -> bool:
        """Give the star the prerequisite that its row names, and say whether that is new."""
        row, values, star, before = match
        if "requires" not in values or values["requires"] == (before and before["requires"]):
            return False
        stars = self.members_of(star.constellation)
        requires = values["requires"] and plan.look_up(row, "requires", stars.find)
        if (
            values["requires"]
            and not requires
            and not plan.is_claimed(self.identity(row, "requires"))
        ):
            plan.fault(
                row,
                "requires",
                f"Nothing in {star.constellation} is called “{values['requires']}”.",
            )
        is_new = requires != star.requires
        star.requires = requires
        return bool(is_new)

    def _check_links(self, plan: Plan, relinked: list[Match]) -> None:
        """Each new link is tried against those before it, as if the rows were typed in turn."""
        if not relinked:
            return
        links: dict[int, int | None] = dict(
            Unlock.visible_to(self.viewer).values_list("id", "requires_id")
        )
        links |= {_key(match.entry): None for match in relinked}
        spends = ExpSpend.visible_to(self.viewer).filter(refunded=False)
        owned = set(spends.values_list("unlock", flat=True).distinct()) - {None}
        for row, _, star, _ in relinked:
            if star.requires is None:
                continue
            links.setdefault(_key(star.requires), None)
            *chain, first = chain_from(_key(star.requires), links)
            with plan.checking(row, "requires"):
                if first == _key(star):
                    raise loop_refusal(star)
                # Only a chain's first star matters here, so none need be walked twice.
                links |= dict.fromkeys([_key(star), *chain], first)
                if star.id in owned:
                    require_owners_have(star, star.requires)


def _key(star: Unlock) -> int:
    """Its id, or for an unsaved one a number that no id can be."""
    return star.id or -id(star)

"""What characters, Hirelings and clocks bring to a roll."""
from collections import defaultdict
from collections.abc import Iterable, Sequence

from campaign.editions import per_edition
from campaign.models.campaigns import Campaign
from characters.models.characters import Character
from characters.models.constellations import Unlock
from characters.models.hirelings import Hireling
from characters.services.skills import owned_unlocks
from clocks.models.clocks import Clock
from clocks.rules.modifiers import Skill, Talents

Helper = Character | Hireling


def helper_key(helper: Helper | None) -> str:
    return key_of(type(helper), helper.id) if helper else ""


def key_of(kind: type[Helper], row_id: int) -> str:
    """A helper's name in a form, which can't be the bare id: the two kinds' ids overlap."""
    return f"{kind.__name__.lower()}-{row_id}"


def talents_of(campaign: Campaign, people: Sequence[Helper]) -> dict[Helper, Talents]:
    owned = owned_unlocks(campaign, [each.id for each in people if isinstance(each, Character)])

    def unlocks(person: Helper) -> Iterable[Unlock]:
        if isinstance(person, Character):
            return owned[person.id]
        return person.skills.all()

    return {each: Talents(each.ability_scores, _skills(unlocks(each))) for each in people}


def listed_skills(campaign: Campaign, clock: Clock) -> list[int]:
    return _listed_skills(campaign).get(clock.id, [])


def _skills(unlocks: Iterable[Unlock]) -> list[Skill]:
    return [
        Skill(unlock.id, unlock.name, unlock.bonus, unlock.skill_score)
        for unlock in unlocks
        if unlock.is_skill
    ]


@per_edition
def _listed_skills(campaign: Campaign) -> dict[int, list[int]]:
    listed = defaultdict(list)
    for link in Clock.skills.through.objects.filter(clock__campaign=campaign).values():
        listed[link["clock_id"]].append(link["unlock_id"])
    return listed

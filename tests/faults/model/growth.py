"""EXP: the cap, requests, bonus EXP, and what EXP buys."""
from tests.faults.model.world import ABILITIES, GM, Row, command, need, undoes

STEP_COSTS = dict(zip(range(2, 11), [1, 1, 2, 2, 3, 3, 4, 4, 5]))
EXP_PER_ADVANCEMENT = 5


@command(2)
def raise_score(world):
    hero, ability = world.pick(world.heroes), world.pick(ABILITIES)
    world.send(world.acting_for(hero), f"characters/{hero.id}/raise-score/", ability=ability)
    _buy(world, hero, ability, getattr(hero, ability) + 1, None)


@command(2)
def buy_unlock(world):
    hero, unlock = world.pick(world.heroes), world.pick(world.unlocks)
    world.send(world.acting_for(hero), f"characters/{hero.id}/unlock/", unlock=unlock)
    _buy(world, hero, "", None, unlock)


@undoes("exp.refunded")
def _buy(world, hero, ability, score, unlock):
    need(hero.is_active)
    if unlock:
        need(unlock not in hero.unlocks and unlock.requires in (None, *hero.unlocks))
        hero.unlocks.add(unlock)
    else:
        need(score == getattr(hero, ability) + 1 and score in STEP_COSTS)
        setattr(hero, ability, score)
    price = unlock.cost if unlock else STEP_COSTS[score]
    hero.add(unspent_exp=-price)
    spend = Row(hero=hero, ability=ability, score=score, unlock=unlock, price=price, refunded=False)
    world.spends.append(spend)
    world.log("unlock.bought" if unlock else "score.raised", hero, spend)


@command()
def refund(world):
    spend = world.pick(world.spends)
    world.send(GM, f"exp-spends/{spend.id}/refund/")
    _refund(world, spend.hero, spend)


@undoes("score.raised", "unlock.bought")
def _refund(world, hero, spend):
    need(not spend.refunded)
    if spend.unlock:
        need(all(owned.requires is not spend.unlock for owned in hero.unlocks))
        hero.unlocks.remove(spend.unlock)
    else:
        need(getattr(hero, spend.ability) == spend.score)
        hero.add(**{spend.ability: -1})
    spend.refunded = True
    hero.add(unspent_exp=spend.price)
    world.log("exp.refunded", hero, spend.ability, spend.score, spend.unlock)


@command(2, refusable=False)
def set_cap(world):
    old = world.advancement_cap
    new = world.advancement_cap = max(1, old + world.pick([-1, 1, 2]))
    world.send(GM, "", "PATCH", advancement_cap=new)
    if new != old:
        world.log("cap.raised" if new > old else "cap.lowered", None, old, new)


@undoes("cap.raised", "cap.lowered")
def _restore_cap(world, _, old, new):
    need(world.advancement_cap == new)
    world.advancement_cap = old


@command(2)
def request_exp(world):
    hero = world.pick(world.heroes)
    world.send(world.acting_for(hero), "exp-requests/", character=hero, story="Held the ford.")
    world.requests.append(request := Row(hero=hero, noun="exp_request", status=None, answers=0))
    _open(world, request)
    world.log("exp_request.sent", hero, request, request.answers)


@command()
def advance(world):
    hero = world.pick(world.heroes)
    world.send(GM, f"characters/{hero.id}/advance/", reason="The chapter ended.")
    _advance(world, hero)


@command()
def approve_request(world):
    request = world.pick(world.requests)
    world.send(GM, f"exp-requests/{request.id}/approve/")
    need(request.status == "open")
    _advance(world, request.hero)


def _advance(world, hero):
    steps = world.advancement_cap - hero.advancement
    need(hero.is_active and steps > 0)
    hero.add(advancement=steps, unspent_exp=steps * EXP_PER_ADVANCEMENT)
    answered = _open_ones(world.requests, hero)
    for request in answered:
        _answer(request, "approved")
    world.log("character.advanced", hero, hero.advancement, steps, answered)


@undoes("character.advanced")
def _take_back_advancement(world, hero, reached, steps, answered):
    need(hero.advancement == reached)
    hero.add(advancement=-steps, unspent_exp=-steps * EXP_PER_ADVANCEMENT)
    for request in answered:
        _answer(request, "taken_back")


@command()
def turn_down_request(world):
    _turn_down(world, "exp-requests", world.pick(world.requests))


@command()
def turn_down_flaw(world):
    _turn_down(world, "bonus-exp", world.pick(world.bonuses))


def _turn_down(world, route, petition):
    if world.chance(0.5):
        world.send(GM, f"{route}/{petition.id}/decline/")
        _close(world, petition, "declined")
    else:
        world.send(world.acting_for(petition.hero), f"{route}/{petition.id}/cancel/")
        _close(world, petition, "cancelled")


@command(2)
def propose_flaw(world):
    flaw = _draft_bonus(world, "flaw")
    world.request.sender = world.acting_for(flaw.hero)
    _open(world, flaw)
    world.log("flaw.proposed", flaw.hero, flaw, flaw.answers)


@command()
def grant_bonus(world):
    _grant(world, _draft_bonus(world, "scar"))


def _draft_bonus(world, kind):
    hero, amount = world.pick(world.heroes), world.pick([1, 2, 6])
    terms = {"kind": kind, "amount": amount, "trade_off": "A limp.", "propose": kind == "flaw"}
    world.send(GM, "bonus-exp/", character=hero, **terms)
    world.bonuses.append(Row(hero=hero, noun="flaw", amount=amount, status=None, answers=0))
    return world.bonuses[-1]


@command()
def approve_flaw(world):
    flaw = world.pick(world.bonuses)
    world.send(GM, f"bonus-exp/{flaw.id}/approve/")
    need(flaw.status == "open")
    _grant(world, flaw)


@command()
def take_back_bonus(world):
    bonus = world.pick(world.bonuses)
    world.send(GM, f"bonus-exp/{bonus.id}/take-back/")
    _take_back(world, bonus.hero, bonus, bonus.answers)


def _grant(world, bonus):
    need(bonus.hero.is_active)
    bonus.hero.add(bonus_exp=bonus.amount, unspent_exp=bonus.amount)
    _answer(bonus, "approved")
    world.log("bonus_exp.granted", bonus.hero, bonus, bonus.answers)


@undoes("bonus_exp.granted")
def _take_back(world, hero, bonus, answers):
    need(bonus.status == "approved" and bonus.answers == answers)
    hero.add(bonus_exp=-bonus.amount, unspent_exp=-bonus.amount)
    _answer(bonus, "taken_back")
    world.log("bonus_exp.taken_back", hero, bonus, bonus.answers)


@undoes("bonus_exp.taken_back")
def _grant_again(world, hero, bonus, answers):
    need(bonus.answers == answers)
    _grant(world, bonus)


@undoes("exp_request.sent", "flaw.proposed")
def _withdraw(world, hero, petition, answers):
    need(petition.answers == answers)
    _close(world, petition, "cancelled")


@undoes("exp_request.declined", "exp_request.cancelled", "flaw.declined", "flaw.cancelled")
def _reopen(world, hero, petition, answers):
    need(petition.answers == answers)
    _open(world, petition)


def cancel_petitions(world, hero):
    for petition in _open_ones(world.requests + world.bonuses, hero):
        _close(world, petition, "cancelled")


def _open(world, petition):
    hero = petition.hero
    need(hero.is_active)
    if petition in world.requests:
        need(hero.advancement < world.advancement_cap and not _open_ones(world.requests, hero))
    _answer(petition, "open")


def _close(world, petition, status):
    need(petition.status == "open")
    _answer(petition, status)
    world.log(f"{petition.noun}.{status}", petition.hero, petition, petition.answers)


def _answer(petition, status):
    petition.status = status
    petition.answers += 1


def _open_ones(petitions, hero):
    return [each for each in petitions if each.hero is hero and each.status == "open"]

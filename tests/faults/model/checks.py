"""Actions, Perk Checks and Action Tokens."""
from datetime import timedelta

from tests.faults.model.world import GM, Row, command, need, undoes

LOCKOUT = timedelta(hours=1)
CORE_FOCUS_OF = {"agility": "body", "lore": "mind"}


@command(refusable=False)
def call_check(world):
    subject, audience = world.pick(["leadership", *CORE_FOCUS_OF]), world.audience()
    kind, field = ("action", "attribute") if subject in CORE_FOCUS_OF else ("perk", "perk")
    terms = {"kind": kind, "difficulty": world.pick([1, 2, 4]), "announced": world.chance(0.3)}
    tested = {field: world.trait_ids[subject]}
    world.send(GM, "checks/", title="The wall", characters=audience, **tested, **terms)
    check = Row(subject=subject, audience=audience, closed=False, version=0, edits=[], **terms)
    world.checks.append(check)
    world.log("check.called", None, check)


@undoes("check.called")
def _withdraw(world, _, check):
    need(all(each.undone for each in world.attempts if each.check is check))
    _set_closed(world, None, check, True)


@command(0.7)
def close_or_reopen_check(world):
    check, closed = world.pick(world.checks), world.chance(0.3)
    world.send(GM, f"checks/{check.id}/{'close' if closed else 'reopen'}/")
    _set_closed(world, None, check, closed)


@undoes("check.closed", "check.reopened")
def _set_closed(world, _, check, closed):
    need(check.closed != closed)
    check.closed = closed
    world.log("check.closed" if closed else "check.reopened", None, check, not closed)


@command(0.5, refusable=False)
def change_difficulty(world):
    check = world.pick(world.checks)
    check.edits.append(edit := Row(former=check.difficulty))
    _set_difficulty(check, world.pick({1, 2, 3, 4} - {check.difficulty}))
    world.send(GM, f"checks/{check.id}/", "PATCH", difficulty=check.difficulty)
    world.log("check.changed", None, check, edit)


@undoes("check.changed")
def _restore_difficulty(world, _, check, edit):
    need(check.edits.pop() is edit)
    _set_difficulty(check, edit.former)


def _set_difficulty(check, difficulty):
    check.difficulty = difficulty
    check.version += 1


@command(5)
def attempt_check(world):
    check, hero, tokens = world.pick(world.checks), world.pick(world.heroes), world.pick(range(3))
    sender = world.acting_for(hero, check.audience)
    world.send(sender, f"checks/{check.id}/attempts/", character=hero, tokens=tokens)
    need(hero.is_active and not check.closed and hero in (check.audience or world.heroes))
    score = _score(hero, check.subject)
    total = score + tokens
    if last := _standing(world, check, hero):
        need(check.kind == "action" and not last.success and not _is_locked(world, last))
        need(total > last.total or last.version != check.version)
    need(not check.announced or tokens in (0, check.difficulty - score))

    moved = _spend_tokens(hero, tokens)
    attempt = Row(check=check, hero=hero, total=total, version=check.version, at=world.now)
    attempt.success, attempt.undone, attempt.reopened = total >= check.difficulty, False, False
    attempt.locked_until = None
    if check.kind == "action" and not attempt.success:
        attempt.locked_until = world.now + LOCKOUT
        hero.add(earned_tokens=1)
        moved.earned += 1
    world.attempts.append(attempt)
    world.log("attempt.made", hero, attempt, world.day, moved)


@undoes("attempt.made")
def _undo_attempt(world, hero, attempt, day, moved):
    need(_latest(world, attempt.check, hero) is attempt)
    attempt.undone = True
    _move_tokens_back(world, hero, day, moved)


@command()
def lift_lockout(world):
    attempt = _second_chance(world, "lift-lockout")
    need(_is_locked(world, attempt))
    attempt.locked_until = None
    world.log("lockout.lifted", attempt.hero, attempt)


@undoes("lockout.lifted")
def _lock_again(world, hero, attempt):
    need(_latest(world, attempt.check, hero) is attempt)
    attempt.locked_until = attempt.at + LOCKOUT


@command()
def reopen_for(world):
    attempt = _second_chance(world, "reopen-for")
    need(not attempt.check.closed)
    attempt.reopened = True
    world.log("attempt.reopened", attempt.hero, attempt)


@undoes("attempt.reopened")
def _reinstate(world, hero, attempt):
    need(_latest(world, attempt.check, hero) is attempt)
    attempt.reopened = False


@command()
def adjust_tokens(world):
    hero, amount = world.pick(world.heroes), world.pick([-2, -1, 3])
    path = f"characters/{hero.id}/adjust/"
    world.send(GM, path, resource="tokens", amount=amount, reason="A gift")
    need(hero.is_active)
    if amount > 0:
        hero.add(earned_tokens=amount)
    moved = Row(daily=0, earned=amount) if amount > 0 else _spend_tokens(hero, -amount)
    world.log("tokens.adjusted", hero, world.day, moved)


@undoes("tokens.adjusted")
def _move_tokens_back(world, hero, day, moved):
    hero.add(earned_tokens=-moved.earned)
    if day == world.day and hero.is_active:
        hero.add(daily_tokens=-moved.daily)


def _spend_tokens(hero, count):
    daily = min(count, hero.daily_tokens)
    hero.add(daily_tokens=-daily, earned_tokens=daily - count)
    return Row(daily=-daily, earned=daily - count)


def _score(hero, subject):
    if subject not in CORE_FOCUS_OF:
        return hero.perks.get(subject, 0)
    return 2 if CORE_FOCUS_OF[subject] == hero.core_focus else int(subject in hero.focuses)


def _second_chance(world, verb):
    some = world.pick(world.attempts)
    world.send(GM, f"checks/{some.check.id}/{verb}/", character=some.hero)
    need(attempt := _standing(world, some.check, some.hero))
    return attempt


def _latest(world, check, hero):
    made = (each for each in reversed(world.attempts) if (each.check, each.hero) == (check, hero))
    return next((each for each in made if not each.undone), None)


def _standing(world, check, hero):
    attempt = _latest(world, check, hero)
    return attempt if attempt and not attempt.reopened else None


def _is_locked(world, attempt):
    return attempt.locked_until and world.now < attempt.locked_until

"""Seeded play, against a model written from the rules alone."""
import random
from datetime import timedelta

import pytest
from django.utils import timezone

from campaign.refusals import Refusal
from tests.support.checks import adjust, attempt, call_action, call_perk_check, tokens_of


@pytest.mark.parametrize("seed", range(4))
def test_tokens_and_results_follow_the_rules(cast, time_machine, seed):
    dice, expiring = random.Random(seed), seed % 2 == 1
    cast.configure(earned_tokens_expire=expiring)
    # Wren scores 2 at the Actions and 1 at the Perk Checks.
    scores = {call_action(cast, difficulty): 2 for difficulty in range(2, 9)}
    scores |= {call_perk_check(cast, difficulty): 1 for difficulty in range(1, 4)}
    daily, earned, finished, locked, failed_total = 1, 0, set(), set(), {}

    for _ in range(80):
        step = dice.choices(["attempt", "wait", "grant", "night"], [7, 1, 1, 1])[0]
        if step == "wait":
            time_machine.move_to(timezone.now() + timedelta(hours=1))
            locked.clear()
        elif step == "grant":
            adjust(cast, cast.wren, "tokens", 2)
            earned += 2
        elif step == "night":
            cast.end_day()
            daily, earned = 1, 0 if expiring else earned
        else:
            check, tokens = dice.choice(list(scores)), dice.randrange(4)
            total = scores[check] + tokens
            is_barred = check in finished | locked or total <= failed_total.get(check, -1)
            if is_barred or tokens > daily + earned:
                with pytest.raises(Refusal):
                    attempt(check, cast.wren, tokens)
            else:
                passes = total >= check.difficulty
                assert attempt(check, cast.wren, tokens).success == passes
                daily, earned = max(0, daily - tokens), earned - max(0, tokens - daily)
                if passes or not check.is_action:
                    finished.add(check)
                else:
                    earned, failed_total[check] = earned + 1, total
                    locked.add(check)
        assert tokens_of(cast.wren) == (daily, earned)
    assert finished and failed_total

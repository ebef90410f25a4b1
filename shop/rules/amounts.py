"""Amounts of money, as people read and type them."""
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from campaign import limits
from campaign.wording import listed

LONGEST_AMOUNT = 500
_DIGITS = r"[0-9]+(?:[.,][0-9]+)*"
_WHOLE_NUMBER = re.compile(r"[0-9]+|[1-9][0-9]{0,2}(?:,[0-9]{3})+")


class Denomination(NamedTuple):
    name: str
    symbol: str
    value: int

    @property
    def leads(self) -> bool:
        """A currency sign is written before its number, as in £1."""
        return self.symbol != "¢" and all(unicodedata.category(c) == "Sc" for c in self.symbol)

    def written(self, count: int) -> str:
        return f"{self.symbol}{count:,}" if self.leads else f"{count:,}{self.symbol}"


def format_amount(amount: int, coins: Sequence[Denomination]) -> str:
    """The amount as "2g 5s", given the coins from the largest down."""
    if amount == 0:
        return "0"
    parts, left = [], abs(amount)
    for coin in coins:
        count, left = divmod(left, coin.value)
        if count:
            parts.append(coin.written(count))
    if left:
        parts.append(f"{left:,}")
    return ("−" if amount < 0 else "") + " ".join(parts)


def parse_amount(text: str, coins: Sequence[Denomination]) -> int:
    """Read "2g 5s", "2 gold", "£1 2s" or a bare number of the smallest coin.

    Whatever could mean two things raises ValueError, with a message for the person who typed it.
    """
    if len(text) > LONGEST_AMOUNT:
        raise ValueError("That is too long to be an amount.")
    text = " ".join(text.split()).replace(" and ", " ")
    if not text:
        raise ValueError(f"Enter an amount, such as {example_amount(coins)}.")
    if text[0] in "-−–":
        raise ValueError(f"“{text}” is below zero.")

    terms = list(_terms(text, coins))
    counts: dict[Denomination, int] = {}
    for position, (count, unit) in enumerate(terms, start=1):
        # With no coin worth 1, `format_amount` ends on a bare remainder.
        may_be_bare = position == len(terms) and (not counts or coins[-1].value > 1)
        if not unit and not may_be_bare:
            raise ValueError(f"“{count:,}” has no coin beside it. Say which coin you mean.")
        coin = _coin_called(unit, coins) if unit else Denomination("", "", 1)
        if coin in counts:
            raise ValueError(f"“{text}” counts {coin.name} twice.")
        counts[coin] = count
    amount = sum(coin.value * count for coin, count in counts.items())
    if amount > limits.AMOUNT:
        raise ValueError(f"“{text}” is over the limit of {format_amount(limits.AMOUNT, coins)}.")
    return amount


def example_amount(coins: Sequence[Denomination]) -> str:
    return " ".join(coin.written(count) for coin, count in zip(coins, (2, 5))) or "25"


def is_usable_symbol(symbol: str) -> bool:
    """Whether amounts that are written with the symbol can be read back."""
    return bool(symbol) and all(unicodedata.category(c)[0] in "LMS" for c in symbol)


def _terms(text: str, coins: Sequence[Denomination]) -> Iterator[tuple[int, str]]:
    """Each number, with whatever names its coin."""
    signs = "|".join(re.escape(coin.symbol) for coin in coins if coin.leads) or "(?!)"
    next_term = rf"[,0-9]|$|(?<= )(?:{signs})[0-9]"
    term = re.compile(rf"(?:({signs}) ?({_DIGITS})|({_DIGITS})([^,0-9]*?)(?={next_term})) ?,? ?")
    position = 0
    while position < len(text):
        match = term.match(text, position)
        if match is None:
            hint = f"Write it like {example_amount(coins)}."
            raise ValueError(f"“{text[position:]}” isn't an amount. {hint}")
        digits = match[2] or match[3]
        if not _WHOLE_NUMBER.fullmatch(digits):
            raise ValueError(f"“{digits}” is unclear. Use whole coins, as in 12 or 1,200.")
        yield int(digits.replace(",", "")), (match[1] or match[4]).strip()
        position = match.end()


def _coin_called(word: str, coins: Sequence[Denomination]) -> Denomination:
    typed = word.casefold()
    by_symbol = [coin for coin in coins if coin.symbol.casefold() == typed]
    by_name = [coin for coin in coins if coin.name.casefold() == typed]
    by_short_name = [coin for coin in coins if _singular(typed) in _short_names(coin)]
    matches = by_symbol or by_name or by_short_name
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise ValueError(f"“{word}” could be {listed((coin.name for coin in matches), 'or')}.")
    known = listed((f"{coin.symbol} ({coin.name})" for coin in coins), "or")
    raise ValueError(f"“{word}” isn't a coin here. Use {known or 'a plain number'}.")


def _short_names(coin: Denomination) -> set[str]:
    """For "gold pieces": "gold piece" and "gold"."""
    name = coin.name.casefold()
    return {_singular(name), _singular(name.partition(" ")[0])}


def _singular(name: str) -> str:
    return re.sub("pen(?:ce|nies)$", "penny", name).removesuffix("s")

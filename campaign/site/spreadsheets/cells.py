"""The text of one cell: tidying it, keeping it from being a formula, and reading plain values."""
import re
import unicodedata

Cell = str | int | None

# XLSX can't hold the control characters, and the others are invisible leftovers of copying.
_NOISE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\u200b\ufeff\ufffe\uffff]")
_LINE_END = re.compile("\r\n?")
_FORMULA = re.compile(r"'*[=+\-@]")
_GROUPED = re.compile(r"(?<![^ +−-])[1-9][0-9]{0,2}(?:[ \xa0\u202f\u2009'’][0-9]{3})+(?![0-9])")
_NO_FRACTION = re.compile(r"(?<=[0-9])[.,]00?(?![0-9.,])")
_SCIENTIFIC = re.compile(r"(-?[0-9])(?:[.,]([0-9]+))?E\+([0-9]{2})")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_WHOLE_NUMBER = re.compile(r"[+-]?(?:[0-9]{1,18}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,5})")
_ANSWERS = {
    **dict.fromkeys(["yes", "y", "true", "1", "x", "✓"], True),
    **dict.fromkeys(["no", "n", "false", "0"], False),
}


class Unusable(str):
    """Stands for a cell that holds no text or number, and says what it holds."""


def tidy(cell: Cell) -> str:
    text = "" if cell is None else str(cell)
    if text.isascii() and text.isprintable():
        return text.strip()
    return unicodedata.normalize("NFC", _LINE_END.sub("\n", _NOISE.sub("", text))).strip()


def one_line(text: str) -> str:
    return " ".join(text.split())


def narrow(text: str) -> str:
    """East Asian keyboards type Latin letters and digits in forms of their own."""
    return text.translate(_FULL_WIDTH)


def guard(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would run, or what `unguard` would shorten."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def as_typed(text: str) -> str:
    return unguard(tidy(text))


def plain_digits(text: str) -> str:
    """Undo what number formats add that can mean only one thing, as in "1 200" and "20.00"."""
    text = narrow(text)
    if scientific := _SCIENTIFIC.fullmatch(text):
        first, rest, power = scientific.groups("")
        # With fewer digits than that, the spreadsheet may have rounded it.
        if len(rest) >= int(power) and not rest[int(power) :].strip("0"):
            return first + rest[: int(power)]
    ungrouped = _GROUPED.sub(lambda number: re.sub("[^0-9]", "", number[0]), text)
    return _NO_FRACTION.sub("", ungrouped)


def whole_number(text: str) -> int:
    digits = plain_digits(text).replace("−", "-")
    if not _WHOLE_NUMBER.fullmatch(digits):
        raise ValueError(f"“{text}” isn't plainly a whole number. Write it like 12 or 1,200.")
    return int(digits.replace(",", ""))


def yes_or_no(text: str) -> bool:
    if text.lower() not in _ANSWERS:
        raise ValueError(f"“{text}” isn't yes or no.")
    return _ANSWERS[text.lower()]

"""What every page owes its readers. `new_page` itself watches for errors and other hosts."""
from pathlib import Path

from django.apps import apps
from django.db.models import Value
from django.db.models.functions import RPad

from campaign import limits
from tests.support.programs import LAPTOP, PHONE

HERE = Path(__file__).parent
TOUCH_TARGET = 44
# The widest letter, with nowhere to break a line.
FILLER = "W"
# The rest of axe's rules judge the markup, which is the same everywhere, so they run only once.
RULES_OF_THEME_AND_SIZE = [
    "color-contrast",
    "scrollable-region-focusable",
    "button-name",
    "link-name",
]


def lengthen_names():
    """Make every name and title as long as it may be."""
    for model in apps.get_models():
        for field in model._meta.concrete_fields:
            if field.name in ("name", "title") and field.max_length == limits.NAME:
                named = model._base_manager.exclude(**{field.name: ""})
                named.update(**{field.name: RPad(field.name, limits.NAME, Value(FILLER))})


def equip(page):
    """Give the page the probes that `faults_of` calls."""
    for script in ("vendor/axe.min.js", "probes.js"):
        page.add_init_script(path=HERE / script)
    return page


def faults_of(page):
    """What is wrong with the page, or with its dialog if that is open."""
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    page.evaluate("document.fonts.ready.then(probes.unfold)")
    faults = page.evaluate("probes.overflow()")
    # Long names make large targets, so the rest is judged with the short ones.
    page.evaluate("probes.erase", f"{FILLER}{{5,}}")
    faults += page.evaluate("probes.smallTargets", TOUCH_TARGET)
    faults += page.evaluate("probes.violations", {"runOnly": RULES_OF_THEME_AND_SIZE})
    page.set_viewport_size(LAPTOP)
    page.emulate_media(color_scheme="light")
    faults += page.evaluate("probes.violations()")
    return list(dict.fromkeys(faults))

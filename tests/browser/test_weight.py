"""A sheet must load quickly on a phone with a poor signal."""
BUDGET = 96_000


def test_the_sheets_scripts_and_styles_keep_to_their_budget(open_page, cast):
    page = open_page(cast.ann, "sheet", cast.wren)

    loaded = page.evaluate("performance.getEntriesByType('resource').map(each => each.toJSON())")
    sizes = [each["decodedBodySize"] for each in loaded if each["name"].endswith((".js", ".css"))]

    assert 0 < min(sizes) and sum(sizes) <= BUDGET

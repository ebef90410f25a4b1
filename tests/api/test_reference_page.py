from tests.support.acting import Api


def test_a_call_can_be_tried_from_the_reference(cast, new_page):
    token = Api(cast.ann).secret
    page = new_page()
    page.goto("/api/docs/")
    page.click("button.authorize")
    page.fill(".auth-container input", token)
    page.click(".auth-container button.authorize")
    page.click("button.btn-done")
    page.click("h3[data-tag=campaign]")
    page.click("#operations-campaign-root_retrieve .opblock-summary-control")
    page.click("button.try-out__btn")
    page.fill("input[placeholder=campaign_id]", str(cast.campaign.id))
    page.click("button.execute")
    assert "The Salt Road" in page.inner_text(".live-responses-table .highlight-code")

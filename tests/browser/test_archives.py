from tests.support.cast import Cast


def test_a_campaign_is_downloaded_deleted_and_brought_back(open_page):
    gm = Cast().gm
    gm.user.may_create_campaigns = True
    gm.user.save()
    page = open_page(gm, "archive")

    page.click("a:text('Delete this campaign')")
    page.fill("[name=name]", "The Salt Road")
    with page.expect_download() as download:
        page.click("a:text('Download the archive')")
    archive = download.value.path()
    page.click("button:text('Delete for good')")
    page.wait_for_selector("text=A blank page")

    page.click("a:text('Import an archive')")
    page.wait_for_selector("[name=archive]")
    page.wait_for_load_state()
    page.set_input_files("[name=archive]", archive)
    page.click("button:text('Import')")
    page.wait_for_selector("text=Plays Wren")

    assert "no login" in page.inner_text("main")

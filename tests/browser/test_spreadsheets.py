from tests.support.acting import fresh


def test_a_gm_previews_a_file_fixes_it_and_imports_it(cast, open_page):
    page = open_page(cast.gm, "import-spreadsheet", "items")

    def preview(price):
        cells = f"Vendor;Name;Price\nThe Chandler;Rope;{price}".encode("utf-16")
        page.set_input_files(
            "[name=file]", {"name": "a.csv", "mimeType": "text/csv", "buffer": cells}
        )
        page.click("button:text-is('Preview')")

    preview("1.200")
    page.wait_for_selector("text=Row 2, Price")
    preview("1,200")
    page.click("text=Import 1 change")

    page.wait_for_selector("text=Added 0 and changed 1.")
    assert fresh(cast.rope).price == 1200

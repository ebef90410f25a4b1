from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from campaign.models.members import Member
from tests.support.archives import content_of, new_founder
from tests.support.installations import Installation

MAKE_OWNER = (
    "from campaign.models.accounts import User;"
    "User.objects.create(username='sid', is_site_owner=True)"
)


def run(*arguments):
    said = StringIO()
    call_command(*map(str, arguments), stdout=said)
    return said.getvalue()


def test_a_campaign_moves_from_sqlite_to_postgresql(installation, postgres, tmp_path):
    first, second = tmp_path / "first.daybook", tmp_path / "second.daybook"
    installation.run("demo")
    installation.run("export", 1, first)

    with Installation(tmp_path / "new", DATABASE_URL=postgres.new_database()) as new:
        assert "needs an owner" in new.run("import", first, check=False).stderr
        new.python(MAKE_OWNER)
        assert "as campaign 1, paused. sid owns it" in new.run("import", first).stdout
        new.run("export", 1, second)
        assert "no breaches" in new.run("audit").stdout

    assert content_of(second.read_bytes()) == content_of(first.read_bytes())


@pytest.mark.django_db(transaction=True)
def test_a_campaign_is_exported_by_name_and_imported_for_somebody(cast, tmp_path):
    file, founder = tmp_path / "salt.daybook", new_founder()

    run("export", "The Salt Road", file)
    run("import", file, "--owner", founder.username.upper())

    assert Member.objects.get(user=founder).name == "Gail"
    with pytest.raises(CommandError, match=f"Give its id.\n  {cast.campaign.id}  The Salt Road"):
        run("export", "The Salt Road", file, "--force")


def test_only_an_archive_is_replaced_and_only_when_asked(cast, tmp_path):
    archive, other = tmp_path / "salt.daybook", tmp_path / "daybook.sqlite3"
    for file, options in [(archive, []), (other, ["--force"])]:
        file.write_text("precious")
        with pytest.raises(CommandError, match="exists"):
            run("export", cast.campaign.id, file, *options)
        assert file.read_text() == "precious"

    run("export", cast.campaign.id, archive, "--force")

    assert content_of(archive.read_bytes())["campaign"][0]["name"] == "The Salt Road"


@pytest.mark.django_db(transaction=True)
def test_mistakes_get_a_sentence(cast, tmp_path):
    notes, founder = tmp_path / "notes.txt", new_founder().username
    notes.write_text("Dear diary")
    for arguments, reason in [
        (["export", cast.campaign.id, tmp_path / "no" / "folder"], "No such file"),
        (["import", tmp_path / "absent", "--owner", founder], "No such file"),
        (["import", notes, "--owner", founder], "isn't a Daybook archive"),
        (["import", notes, "--owner", "nobody"], "Nobody signs in as nobody"),
        (["import", notes, "--owner", cast.ann.user.username], "let you create campaigns"),
    ]:
        with pytest.raises(CommandError, match=reason):
            run(*arguments)

"""The dialogs that add, change and archive the entries of any list of definitions."""
from collections.abc import Callable

from django.http import HttpResponse
from django.urls import URLPattern, path

from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.models.definitions import Definition
from campaign.pages.forms import EditForm, read, show_form
from campaign.pages.rendering import PageRequest
from campaign.pages.views import Done, action, either, page
from campaign.services.definitions import save_definition
from campaign.viewer import Viewer


def editor_paths(
    slug: str,
    form_class: type[EditForm],
    *,
    rules: RuleSet | None = None,
    save: Callable[..., Definition] = save_definition,
) -> list[URLPattern]:
    """The routes `new-SLUG`, `edit-SLUG`, `archive-SLUG` and `restore-SLUG`.

    The query string of `new-SLUG` fills in the form.
    """
    model: type[Definition] = form_class._meta.model
    kind = model._meta.verbose_name

    def find(viewer: Viewer, entry_id: int | None) -> Definition:
        return (
            model(campaign=viewer.campaign) if entry_id is None else model.fetch(viewer, entry_id)
        )

    @page(gm=True, rules=rules)
    def editor(request: PageRequest, viewer: Viewer, entry_id: int | None = None) -> HttpResponse:
        entry = find(viewer, entry_id)
        given = {} if entry_id else request.GET.dict()
        form = form_class(viewer, instance=entry, initial=given)
        title = f"Edit {entry}" if entry_id else f"New {kind}"
        return show_form(request, form, title=title, submit="Save" if entry_id else f"Add {kind}")

    @action(gm=True, rules=rules)
    def submit(request: PageRequest, command: Command, entry_id: int | None = None) -> Done:
        entry = find(command.viewer, entry_id)
        edits = read(request, command.viewer, form_class, instance=entry)
        return Done(f"Saved {save(command=command, entry=entry, edits=edits)}.")

    @action(gm=True, rules=rules)
    def shelve(request: PageRequest, command: Command, entry_id: int, archived: bool) -> Done:
        entry = find(command.viewer, entry_id)
        save(command=command, entry=entry, edits={"archived": archived})
        return Done(f"{'Archived' if archived else 'Restored'} {entry}.")

    entry_path = f"{slug}/<id:entry_id>"
    return [
        path(f"{slug}/new/", either(editor, submit), name=f"new-{slug}"),
        path(f"{entry_path}/edit/", either(editor, submit), name=f"edit-{slug}"),
        path(f"{entry_path}/archive/", shelve, {"archived": True}, name=f"archive-{slug}"),
        path(f"{entry_path}/restore/", shelve, {"archived": False}, name=f"restore-{slug}"),
    ]

"""Forms whose choices are limited to what the viewer may see."""
from collections.abc import Iterator
from copy import copy
from typing import Any

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.db.models import Model, Q
from django.forms.models import ModelChoiceIterator
from django.http import HttpRequest, HttpResponse

from campaign import limits
from campaign.models.definitions import Definition
from campaign.models.rows import CampaignRow
from campaign.pages.rendering import PageRequest, show
from campaign.refusals import Invalid, NotFound
from campaign.viewer import Viewer


class RowField(forms.IntegerField):
    """The hidden id of a row that the viewer may see. It cleans to the row."""

    widget = forms.HiddenInput
    viewer: Viewer

    def __init__(self, model: type[CampaignRow], *related: str, required: bool = True) -> None:
        super().__init__(min_value=1, max_value=limits.ROW_ID, required=required)
        self.model, self.related = model, related

    def prepare_value(self, value: Any) -> Any:
        return getattr(value, "pk", value)

    def clean(self, value: Any) -> CampaignRow | None:
        row_id = super().clean(value)
        try:
            return self.model.fetch(self.viewer, row_id, *self.related) if row_id else None
        except NotFound:
            raise forms.ValidationError("That isn't one of the choices.") from None


class _Names(ModelChoiceIterator):
    def __iter__(self) -> Iterator[Any]:
        if self.field.empty_label is not None:
            yield "", self.field.empty_label
        rows: Any = self.queryset
        yield from rows.values_list("pk", "name")


class NameChoiceField(forms.ModelChoiceField):
    """For a choice among thousands, which it lists without loading the rows."""

    iterator = _Names


class ViewerForm(forms.BaseForm):
    """Narrow a field's queryset further after calling `__init__`."""

    def __init__(self, viewer: Viewer, *args: Any, **kwargs: Any) -> None:
        # Several forms may share a page, and their fields' ids must differ.
        kwargs.setdefault("auto_id", f"{type(self).__name__}-%s")
        super().__init__(*args, **kwargs)
        self.viewer = viewer
        for name, field in self.fields.items():
            if isinstance(field, forms.ModelChoiceField):
                self._narrow(field, self.initial.get(name))
            elif isinstance(field, RowField):
                field.viewer = viewer

    def _narrow(self, field: forms.ModelChoiceField, chosen: Any) -> None:
        assert field.queryset is not None
        model: Any = field.queryset.model
        rows = field.queryset & model.visible_to(self.viewer)
        if issubclass(model, Definition):
            # What is already chosen stays, so that archiving it doesn't break an edit.
            chosen = chosen if isinstance(chosen, list) else [chosen]
            kept = [getattr(row, "pk", row) for row in chosen if isinstance(row, (Model, int))]
            rows = rows.filter(Q(archived=False) | Q(pk__in=kept))
        field.queryset = rows

    def full_clean(self) -> None:
        try:
            super().full_clean()
        except OverflowError:
            # SQLite's answer to an id too large for any row.
            raise Invalid({"": ["That isn't one of the choices."]}) from None


class Form(ViewerForm, forms.Form):
    pass


class EditForm(ViewerForm, forms.ModelForm):  # type: ignore[type-arg]
    """Its cleaned data are the `edits` of a service; the form itself saves nothing."""

    revision = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def __init__(self, viewer: Viewer, *args: Any, instance: Any = None, **kwargs: Any) -> None:
        # Validation writes on the instance, and the service needs to see the old values.
        super().__init__(viewer, *args, instance=copy(instance), **kwargs)
        self.fields["revision"].initial = getattr(instance, "revision", None)


class ReasonField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=limits.REASON, **options)


def read(
    request: PageRequest, viewer: Viewer, form_class: type[ViewerForm], **options: Any
) -> dict[str, Any]:
    """The posted form's cleaned data."""
    return cleaned(request, form_class(viewer, request.POST, request.FILES, **options))


def cleaned(request: PageRequest, form: forms.BaseForm) -> dict[str, Any]:
    request.form = form
    if not form.is_valid():
        errors = {form.add_prefix(name): list(form.errors[name]) for name in form.errors}
        errors[""] = errors.pop(form.add_prefix(NON_FIELD_ERRORS), [])
        raise Invalid(errors)
    return dict(form.cleaned_data)


def show_form(
    request: HttpRequest,
    form: forms.BaseForm | None,
    *,
    title: str,
    submit: str,
    lead: str = "",
    danger: bool = False,
    problem: str | None = None,
    target: str | None = None,
) -> HttpResponse:
    """A page or dialog with one form, which posts to the same URL. Its answer fills `target`."""
    return show(
        request,
        "form_page.html",
        form=form,
        title=title,
        lead=lead,
        submit=submit,
        danger=danger,
        problem=problem,
        target=target,
        action=request.get_full_path(),
    )

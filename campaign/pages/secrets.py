"""Dialogs that make something with a secret, which is shown once and never again."""
from collections.abc import Callable
from dataclasses import dataclass

from django.http import HttpResponse

from campaign.command import Command
from campaign.pages.forms import ViewerForm, read, show_form
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, act
from campaign.refusals import Invalid


@dataclass(frozen=True)
class Made:
    title: str
    lead: str
    secret: str = ""


@dataclass(frozen=True)
class SecretDialog:
    form_class: type[ViewerForm]
    title: str
    submit: str
    # The name of the page that lists what was made.
    listed_at: str
    # What a repeated post is told.
    repeat: Made

    def ask(self, request: PageRequest, form: ViewerForm) -> HttpResponse:
        return show_form(request, form, title=self.title, submit=self.submit, target="#dialog-body")

    def answer(self, request: PageRequest, make: Callable[..., Made]) -> HttpResponse:
        """Answers with the secret itself: a `Done` would put it in a receipt or a cookie."""
        made = self.repeat

        def work(command: Command) -> Done:
            nonlocal made
            made = make(command=command, **read(request, command.viewer, self.form_class))
            return Done()

        try:
            act(request, work)
        except Invalid as invalid:
            # The answer replaces the dialog, so the service's objections go beside their fields.
            form = getattr(request, "form", None)
            if not request.htmx or form is None or form.errors:
                raise
            for name, messages in invalid.errors.items():
                form.add_error(name, " ".join(messages))
            return self.ask(request, form)
        return show(request, "secret.html", dialog=self, made=made)

from typing import Any

from django import forms

from campaign import limits
from campaign.event_kinds import KIND_CHOICES
from campaign.models.webhooks import Webhook, WebhookAudience, WebhookFormat
from campaign.pages.forms import EditForm

USUAL_KINDS = ["rolls", "clocks", "exp", "orders", "days"]


def _url_field(**options: Any) -> forms.CharField:
    widget = forms.URLInput({"autocomplete": "off"})
    return forms.CharField(max_length=limits.URL, widget=widget, **options)


class WebhookForm(EditForm):
    # Not among the model's fields below, so the stored address never fills it in.
    url = _url_field(label="New address", required=False, help_text="Leave it empty to keep it.")
    kinds = forms.MultipleChoiceField(
        label="Post about",
        choices=KIND_CHOICES,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="Requests, orders and anything else from a character's sheet go only to the GMs.",
    )
    field_order = ["format", "name", "url", "audience", "party", "kinds"]

    class Meta:
        model = Webhook
        fields = ["name", "audience", "party", "kinds"]
        labels = {"audience": "Who reads it"}
        help_texts = {"audience": "It posts only what they may see. The GMs see every secret."}
        widgets = {
            "audience": forms.RadioSelect,
            "party": forms.Select({"data-show-when": f"audience={WebhookAudience.PARTY}"}),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        party: Any = self.fields["party"]
        party.empty_label = "Choose a party"

    def clean_party(self) -> Any:
        # Without JavaScript the hidden choice is sent too.
        is_for_party = self.cleaned_data.get("audience") == WebhookAudience.PARTY
        return self.cleaned_data["party"] if is_for_party else None


class NewWebhookForm(WebhookForm):
    format = forms.ChoiceField(
        choices=WebhookFormat.choices, initial=WebhookFormat.DISCORD, widget=forms.RadioSelect
    )
    url = _url_field(
        label="Address",
        help_text="In Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["revision"]

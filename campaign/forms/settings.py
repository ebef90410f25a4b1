from campaign.models.campaigns import Campaign
from campaign.pages.forms import EditForm
from campaign.services.settings import SETTINGS


class SettingsForm(EditForm):
    class Meta:
        model = Campaign
        fields = list(SETTINGS)
        labels = SETTINGS
        help_texts = {
            "token_rules": "Actions, Action Tokens, Perks, income and the shop.",
            "dice_rules": "Scores, Challenge Clocks, Inspiration and EXP.",
            "perk_level_allowance": "In all, across a new character's Perks. GMs may exceed both.",
            "earned_tokens_expire": "Otherwise only the daily token does.",
            "players_enter_dice": "For physical dice. Such rolls are marked as entered.",
            "self_serve_by_default": "Players roll on those without waiting for a GM.",
        }

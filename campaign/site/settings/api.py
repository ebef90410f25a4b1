"""The REST API and its OpenAPI document."""
import os

DAYBOOK_API_RATE = os.environ.get("DAYBOOK_API_RATE", "1200/min")

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["campaign.api.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["campaign.api.authentication.HasToken"],
    "DEFAULT_PARSER_CLASSES": ["campaign.api.parsers.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "campaign.api.negotiation.AcceptAnything",
    "DEFAULT_PAGINATION_CLASS": "campaign.api.pagination.Pages",
    "DEFAULT_FILTER_BACKENDS": ["campaign.api.filters.Filters"],
    "DEFAULT_THROTTLE_CLASSES": ["campaign.api.throttling.TokenThrottle"],
    "DEFAULT_SCHEMA_CLASS": "campaign.api.schema.Schema",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "campaign.api.problems.answer_with_problem",
    "URL_FORMAT_OVERRIDE": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Daybook",
    "VERSION": "1",
    "DESCRIPTION": (
        "Send `Authorization: Bearer TOKEN`, with a token from the campaign's API tokens page. "
        "Money is in the smallest coin, times are in UTC, and a field that you may not see is null."
    ),
    "SCHEMA_PATH_PREFIX": r"/api/v1/campaigns/\{campaign_id\}",
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enums",
        "campaign.site.api.reference.complete_components",
    ],
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {
        "AbilityEnum": "characters.rules.scores.ABILITY_CHOICES",
        "SkillScoreEnum": "characters.rules.scores.SKILL_SCORE_CHOICES",
        "ClockStatusEnum": "clocks.models.clocks.ClockStatus",
        "RollStatusEnum": "clocks.models.rolls.RollStatus",
        "EventKindEnum": "campaign.event_kinds.KIND_CHOICES",
        "CheckKindEnum": "characters.models.checks.CheckKind",
        "ConstellationKindEnum": "characters.models.constellations.Kind",
        "PetitionStatusEnum": "characters.models.exp.PetitionStatus",
    },
}

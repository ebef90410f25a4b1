"""Answering several entries of the approval queue at once."""
from typing import Any

from rest_framework import serializers

from campaign import limits
from campaign.api.serializers import Input, Visible
from campaign.api.views import CampaignViewSet, command_route
from campaign.command import Command
from characters.api.petitions import ReplySerializer
from characters.models.characters import Character
from characters.models.exp import BonusExp, ExpRequest
from characters.services.approval_queue import answer_all


def _ids(model: Any) -> serializers.ListField:
    return serializers.ListField(
        child=Visible(queryset=model.objects.all()), required=False, max_length=limits.SMALL_NUMBER
    )


class AnswersSerializer(ReplySerializer):
    characters = _ids(Character)
    flaws = _ids(BonusExp)
    requests = _ids(ExpRequest)

    def validate(self, answers: dict[str, Any]) -> dict[str, Any]:
        # A row that is named twice would be answered twice, the second time from a stale copy.
        lists = {kind: list(dict.fromkeys(answers[kind])) for kind in answers.keys() - {"note"}}
        return answers | lists


class AnsweredSerializer(Input):
    answered = serializers.IntegerField()


class ApprovalViewSet(CampaignViewSet):
    queryset = Character.objects.all()
    serializer_class = AnsweredSerializer

    @command_route(AnswersSerializer, AnsweredSerializer, detail=False)
    def approve(self, command: Command, **answers: Any) -> dict[str, int]:
        """Approve new characters, proposed Flaws and EXP requests: all, or none. For GMs."""
        return {"answered": answer_all(command=command, approve=True, **answers)}

    @command_route(AnswersSerializer, AnsweredSerializer, detail=False)
    def decline(self, command: Command, **answers: Any) -> dict[str, int]:
        """Decline Flaws and requests, and send characters back, which needs a `note`. For GMs."""
        return {"answered": answer_all(command=command, approve=False, **answers)}

from typing import Any

from rest_framework import serializers

from campaign.api.serializers import Input, ReasonField, RowSerializer
from campaign.api.views import RecordViewSet, command_route, writes
from campaign.command import Command
from campaign.models.campaigns import RuleSet
from characters.api.spending import GiveBackSerializer
from characters.models.exp import BonusExp, BonusKind, ExpRequest
from characters.services import bonus_exp, exp_requests

PETITION_FIELDS = ["id", "status", "reply", "submitted_at"]


class ReplySerializer(Input):
    note = ReasonField(allow_blank=True, default="")


class ExpRequestSerializer(RowSerializer):
    class Meta:
        model = ExpRequest
        read_only_fields = PETITION_FIELDS
        fields = [*PETITION_FIELDS, "character", "story"]


class BonusExpSerializer(RowSerializer):
    propose = serializers.BooleanField(
        write_only=True,
        default=False,
        help_text="Lets a GM propose a Flaw, as a player does, instead of granting it.",
    )

    class Meta:
        model = BonusExp
        read_only_fields = PETITION_FIELDS
        fields = [
            *PETITION_FIELDS,
            *("character", "kind", "name", "amount", "trade_off"),
            *("speed_change", "max_ap_change", "propose"),
        ]


class ExpRequestViewSet(RecordViewSet):
    """Requests to advance to the cap."""

    queryset = ExpRequest.objects.all()
    serializer_class = ExpRequestSerializer
    filterset_fields = ["character", "status"]
    rules = RuleSet.DICE

    @writes(ExpRequestSerializer, ExpRequestSerializer, status=201)
    def create(self, command: Command, **request: Any) -> ExpRequest:
        """Ask to advance, with the story of how the character grew."""
        return exp_requests.request_exp(command=command, **request)

    @command_route(ReplySerializer, ExpRequestSerializer)
    def approve(self, command: Command, note: str) -> ExpRequest:
        """Raise the character to the present cap. For GMs."""
        return exp_requests.approve_request(command=command, request=self.get_object(), note=note)

    @command_route(ReplySerializer, ExpRequestSerializer)
    def decline(self, command: Command, note: str) -> ExpRequest:
        """Turn the request down; the player may ask again. For GMs."""
        return exp_requests.decline_request(command=command, request=self.get_object(), note=note)

    @command_route(None, ExpRequestSerializer)
    def cancel(self, command: Command) -> ExpRequest:
        """Withdraw a request that is still open."""
        return exp_requests.withdraw_request(command=command, request=self.get_object())


class BonusExpViewSet(RecordViewSet):
    """Flaws, Scars and other bonus EXP. One counts while its status is `approved`."""

    queryset = BonusExp.objects.all()
    serializer_class = BonusExpSerializer
    filterset_fields = ["character", "kind", "status"]
    rules = RuleSet.DICE

    @writes(BonusExpSerializer, BonusExpSerializer, status=201)
    def create(
        self, command: Command, propose: bool, kind: str = BonusKind.FLAW, **terms: Any
    ) -> BonusExp:
        """A GM grants bonus EXP at once. A player proposes a Flaw, which stays `open`."""
        if kind == BonusKind.FLAW and (propose or not command.viewer.is_gm):
            return bonus_exp.propose_flaw(command=command, **terms)
        return bonus_exp.grant_bonus(command=command, kind=kind, **terms)

    @command_route(ReplySerializer, BonusExpSerializer)
    def approve(self, command: Command, note: str) -> BonusExp:
        """Grant a proposed Flaw. For GMs."""
        return bonus_exp.approve_flaw(command=command, flaw=self.get_object(), note=note)

    @command_route(ReplySerializer, BonusExpSerializer)
    def decline(self, command: Command, note: str) -> BonusExp:
        """Turn a proposed Flaw down. For GMs."""
        return bonus_exp.decline_flaw(command=command, flaw=self.get_object(), note=note)

    @command_route(None, BonusExpSerializer)
    def cancel(self, command: Command) -> BonusExp:
        """Withdraw a proposed Flaw that is still open."""
        return bonus_exp.withdraw_flaw(command=command, flaw=self.get_object())

    @command_route(GiveBackSerializer, BonusExpSerializer)
    def take_back(self, command: Command, reason: str) -> BonusExp:
        """Remove it, which needs that much EXP unspent. For GMs."""
        return bonus_exp.take_back_bonus(command=command, bonus=self.get_object(), reason=reason)

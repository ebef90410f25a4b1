from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from campaign.api.serializers import RowSerializer
from campaign.api.views import RecordViewSet, command_route, writes
from campaign.command import Command
from campaign.models.members import Member
from campaign.services.members import add_seat, edit_member, remove_member


class MemberEditSerializer(RowSerializer):
    class Meta:
        model = Member
        fields = ["name", "role", "external_id"]


class MemberSerializer(RowSerializer):
    external_id = serializers.SerializerMethodField(help_text="For GMs and the member alone.")
    has_login = serializers.SerializerMethodField()

    class Meta:
        model = Member
        fields = ["id", "name", "role", "external_id", "has_login", "removed"]

    def get_external_id(self, member: Member) -> str | None:
        return member.external_id if self.viewer.is_gm or member == self.viewer.member else None

    def get_has_login(self, member: Member) -> bool:
        return member.user_id is not None


class MemberViewSet(RecordViewSet):
    """The people in the campaign. A GM can still fetch a removed one by id."""

    queryset = Member.objects.all()
    serializer_class = MemberSerializer
    filterset_fields = ["role", "external_id"]

    def filter_queryset(self, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.request.query_params.get("external_id") and not self.viewer.is_gm:
            queryset = queryset.filter(pk=self.viewer.seat.pk)
        return super().filter_queryset(queryset.filter(removed=False))

    @writes(MemberEditSerializer, MemberSerializer, status=201)
    def create(self, command: Command, **seat: Any) -> Member:
        """Add a seat with no login, for a bot to act for or an invite to fill. For GMs."""
        return add_seat(command=command, **seat)

    @writes(MemberEditSerializer, MemberSerializer, partial=True)
    def partial_update(self, command: Command, **edits: Any) -> Member:
        """Anybody may rename themselves. GMs edit players, and only owners change roles."""
        return edit_member(command=command, member=self.get_object(), **edits)

    @command_route(None, MemberSerializer)
    def remove(self, command: Command) -> Member:
        """Remove a member, or leave. Their tokens stop, and their characters lose their player."""
        return remove_member(command=command, member=self.get_object())

"""The shape of every route under a campaign."""
import hashlib
import re
from collections.abc import Callable
from functools import wraps
from typing import Any, ClassVar

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, viewsets
from rest_framework.decorators import action
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from campaign.catch_up import catch_up
from campaign.command import Command
from campaign.models.api_tokens import ApiToken
from campaign.models.campaigns import RuleSet
from campaign.models.definitions import Definition
from campaign.models.members import Member, Role
from campaign.models.rows import CampaignRow, one
from campaign.pages.paths import ID_PATTERN
from campaign.refusals import Forbidden, Invalid, NotFound
from campaign.services.definitions import save_definition
from campaign.viewer import Viewer
from campaign.writes import Answer, perform_once

SerializerClass = type[BaseSerializer[Any]]
Handler = Callable[..., Any]


class CampaignViewSet(viewsets.GenericViewSet):
    """Set `queryset` to the model's rows; the caller gets those that they may see."""

    lookup_value_regex = ID_PATTERN
    # The rule set whose commands these are.
    rules: ClassVar[RuleSet | None] = None
    viewer: Viewer

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        assert isinstance(request.auth, ApiToken)
        self.viewer = _admit(request.auth, kwargs["campaign_id"], request)

    def get_queryset(self) -> QuerySet[Any]:
        is_for_schema = getattr(self, "swagger_fake_view", False)
        return super().get_queryset() if is_for_schema else self.visible_rows()

    def visible_rows(self) -> QuerySet[Any]:
        rows: QuerySet[Any] = super().get_queryset()
        model: type[CampaignRow] = rows.model
        return rows & model.visible_to(self.viewer)

    def get_object(self) -> Any:
        return one(self.get_queryset(), pk=int(self.kwargs["pk"]))

    def require_row(self) -> None:
        model: type[CampaignRow] = super().get_queryset().model
        model.fetch(self.viewer, int(self.kwargs["pk"]))

    def get_serializer_context(self) -> dict[str, Any]:
        return {**super().get_serializer_context(), "viewer": getattr(self, "viewer", None)}

    def read(self, serializer: SerializerClass, **options: Any) -> dict[str, Any]:
        """The validated data of the body, or for a GET of the query."""
        request = self.request
        sent = request.query_params if request.method in SAFE_METHODS else request.data
        body = serializer(data=sent, context=self.get_serializer_context(), **options)
        body.is_valid(raise_exception=True)
        return dict(body.validated_data)

    def present(self, thing: Any, serializer: SerializerClass | None = None, **options: Any) -> Any:
        serializer = serializer or self.get_serializer_class()
        return serializer(thing, context=self.get_serializer_context(), **options).data

    def write(self, work: Callable[[Command], Answer], *, upload: str | None = None) -> Response:
        """Run the work inside the write wrapper, once per `Idempotency-Key`.

        A multipart body differs each time that it is sent, so a digest, `upload`, stands for it.
        """
        request = self.request
        self.viewer.require_rules(self.rules)
        sent = f"{request.method} {request.path} {self.viewer.seat.id} {upload or ''}".encode()
        if upload is None:
            sent += request.body
            # Parsed now, so that a slow or broken body never holds the lock.
            request.data

        def work_as_now(command: Command) -> Answer:
            self.viewer = command.viewer
            return work(command)

        answer = perform_once(
            self.viewer,
            work_as_now,
            key=request.headers.get("Idempotency-Key", ""),
            fingerprint=hashlib.sha256(sent).hexdigest(),
        )
        body = {**answer.body, **answer.once} if answer.once else answer.body
        return Response(body, answer.status)


class RecordViewSet(mixins.ListModelMixin, mixins.RetrieveModelMixin, CampaignViewSet):
    """A collection that can be read, and changes only by the commands that it adds."""


def writes(
    body: SerializerClass | None,
    answer: SerializerClass,
    *,
    status: int = 200,
    partial: bool = False,
) -> Callable[[Handler], Handler]:
    """Make a handler of `method(self, command, **validated_body)`, which returns its result.

    Use it bare on `create` and `partial_update`. The docstring describes the operation.
    """

    def decorate(method: Handler) -> Handler:
        @wraps(method)
        def handler(self: CampaignViewSet, request: Request, **ids: Any) -> Response:
            def work(command: Command) -> Answer:
                if "pk" in ids:
                    # A row that isn't there is a 404, whatever is wrong with the body.
                    self.require_row()
                data = self.read(body, partial=partial) if body else {}
                result = method(self, command, **data)
                return Answer(status, self.present(result, answer, many=isinstance(result, list)))

            return self.write(work)

        described: Handler = extend_schema(request=body, responses={status: answer})(handler)
        return described

    return decorate


def command_route(
    body: SerializerClass | None, answer: SerializerClass, *, status: int = 200, detail: bool = True
) -> Callable[[Handler], Handler]:
    """`writes`, routed as POST `{id}/method-name/`."""

    def decorate(method: Handler) -> Handler:
        route = action(["POST"], detail=detail, url_path=method.__name__.replace("_", "-"))
        # In this order, since `action` would wipe out what `writes` tells the schema.
        return writes(body, answer, status=status)(route(method))

    return decorate


class DefinitionViewSet(RecordViewSet):
    """A list that GMs add to and change. Override `save` where it has rules of its own."""

    def save(self, command: Command, entry: Any, edits: dict[str, Any]) -> Any:
        return save_definition(command=command, entry=entry, edits=edits)

    def create(self, request: Request, **ids: Any) -> Response:
        """Add an entry. For GMs."""
        model: type[Definition] = self.get_queryset().model
        return self._save(lambda: model(campaign=self.viewer.campaign), status=201)

    def partial_update(self, request: Request, **ids: Any) -> Response:
        """Change an entry, or archive it with `archived`. For GMs."""
        return self._save(self.get_object, status=200)

    def _save(self, find: Callable[[], Definition], *, status: int) -> Response:
        def work(command: Command) -> Answer:
            entry = find()
            command.viewer.require_gm()
            edits = self.read(self.get_serializer_class(), partial=entry.pk is not None)
            saved = self.save(command, entry, edits)
            return Answer(status, self.present(self.get_queryset().get(pk=saved.pk)))

        return self.write(work)


def _admit(token: ApiToken, campaign_id: int, request: Request) -> Viewer:
    member = token.member
    if member.campaign_id != campaign_id:
        raise NotFound
    member.campaign = catch_up(member.campaign)
    principal_id = request.headers.get("On-Behalf-Of")
    if principal_id is None:
        return Viewer.of(member, read_only=token.read_only)
    if not member.is_gm:
        raise Forbidden("gms_only", "Only a GM's token may send On-Behalf-Of.")
    if not re.fullmatch(ID_PATTERN, principal_id):
        raise Invalid({"On-Behalf-Of": ["Send a member's id."]})
    principal = Member.present(member.campaign, int(principal_id))
    # Otherwise a GM could borrow an owner's powers, or another GM's approval of their own request.
    if principal.role != Role.PLAYER and principal != member:
        raise Forbidden("players_only", "A token can act only on behalf of a player.")
    return Viewer.of(principal, read_only=token.read_only, agent=member)

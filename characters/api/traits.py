from campaign.api.serializers import DEFINITION_FIELDS, DefinitionSerializer
from campaign.api.views import DefinitionViewSet
from campaign.models.campaigns import RuleSet
from characters.models.traits import Attribute, CoreFocus, Perk


class CoreFocusSerializer(DefinitionSerializer):
    class Meta:
        model = CoreFocus
        fields = DEFINITION_FIELDS


class AttributeSerializer(DefinitionSerializer):
    class Meta:
        model = Attribute
        fields = [*DEFINITION_FIELDS, "core_focus"]


class PerkSerializer(DefinitionSerializer):
    class Meta:
        model = Perk
        fields = DEFINITION_FIELDS


class TraitViewSet(DefinitionViewSet):
    rules = RuleSet.TOKEN
    filterset_fields = ["name", "archived"]


class CoreFocusViewSet(TraitViewSet):
    """The Core Focuses, of which a character has one."""

    queryset = CoreFocus.objects.all()
    serializer_class = CoreFocusSerializer


class AttributeViewSet(TraitViewSet):
    """What Actions are called on. Each falls under one Core Focus."""

    queryset = Attribute.objects.all()
    serializer_class = AttributeSerializer
    filterset_fields = [*TraitViewSet.filterset_fields, "core_focus"]


class PerkViewSet(TraitViewSet):
    """The Perks, which characters hold in levels."""

    queryset = Perk.objects.all()
    serializer_class = PerkSerializer

import django.core.validators
import django.db.models.deletion
import django.db.models.expressions
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ("characters", "0001_initial"),
        ("campaign", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Clock",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(max_length=120)),
                (
                    "segments",
                    models.PositiveIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ]
                    ),
                ),
                (
                    "dc",
                    models.PositiveIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="DC",
                    ),
                ),
                ("skill_scores", models.JSONField(blank=True, default=list)),
                ("dc_hidden", models.BooleanField(default=False)),
                ("progress_hidden", models.BooleanField(default=False)),
                ("self_serve", models.BooleanField(default=False)),
                (
                    "rolls_per_day",
                    models.PositiveIntegerField(
                        blank=True,
                        default=1,
                        help_text="For each character, on a self-serve clock. Empty means no limit.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000),
                        ],
                    ),
                ),
                ("notes", models.TextField(blank=True, max_length=20000)),
                ("filled", models.PositiveIntegerField(default=0)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("complete", "Complete"),
                            ("archived", "Archived"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                (
                    "position",
                    models.PositiveBigIntegerField(
                        default=0, help_text="The highest is listed first."
                    ),
                ),
                ("revision", models.PositiveIntegerField(default=1)),
                (
                    "audience",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="clock",
                        to="campaign.audience",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "skills",
                    models.ManyToManyField(blank=True, related_name="+", to="characters.unlock"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Roll",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "skill_score",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("might", "Might"),
                            ("finesse", "Finesse"),
                            ("reason", "Reason"),
                            ("cunning", "Cunning"),
                            ("grace", "Grace"),
                            ("courage", "Courage"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "ability",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("strength", "Strength"),
                            ("dexterity", "Dexterity"),
                            ("willpower", "Willpower"),
                        ],
                        max_length=10,
                    ),
                ),
                ("day", models.PositiveIntegerField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("open", "Open"),
                            ("resolved", "Resolved"),
                            ("lapsed", "Lapsed"),
                            ("void", "Void"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("turn", models.PositiveBigIntegerField(null=True)),
                ("due_at", models.DateTimeField(null=True)),
                (
                    "grant",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("offered", "Offered"),
                            ("granted", "Granted"),
                            ("dismissed", "Dismissed"),
                        ],
                        max_length=10,
                    ),
                ),
                ("dc", models.PositiveIntegerField(null=True)),
                (
                    "outcome",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("catastrophic", "Catastrophic"),
                            ("failure", "Failure"),
                            ("success", "Success"),
                            ("breakthrough", "Breakthrough"),
                        ],
                        max_length=12,
                    ),
                ),
                ("change", models.IntegerField(null=True)),
                ("fatigue", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "clock",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="rolls",
                        to="clocks.clock",
                    ),
                ),
                ("events", models.ManyToManyField(related_name="+", to="campaign.event")),
            ],
        ),
        migrations.CreateModel(
            name="Roller",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("helper_name", models.CharField(blank=True, max_length=120)),
                (
                    "swap",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("strength", "Strength"),
                            ("dexterity", "Dexterity"),
                            ("willpower", "Willpower"),
                        ],
                        max_length=10,
                    ),
                ),
                ("ability_scores", models.JSONField(default=dict)),
                ("score", models.PositiveIntegerField(default=0)),
                ("bonuses", models.JSONField(default=list)),
                ("dice", models.JSONField(default=list)),
                ("asks_reroll", models.BooleanField(default=False)),
                ("dropped", models.BooleanField(default=False)),
                (
                    "character",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "helper",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "hireling",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="characters.hireling",
                    ),
                ),
                (
                    "roll",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rollers",
                        to="clocks.roll",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="HelpOffer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "clock",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="offers",
                        to="clocks.clock",
                    ),
                ),
                (
                    "event",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.event",
                    ),
                ),
                (
                    "helper",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("amount", models.IntegerField()),
                ("growth", models.IntegerField()),
                ("filled", models.PositiveIntegerField()),
                ("segments", models.PositiveIntegerField()),
                (
                    "clock",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="changes",
                        to="clocks.clock",
                    ),
                ),
                (
                    "event",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.event",
                    ),
                ),
                (
                    "reverses",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="reversal",
                        to="clocks.change",
                    ),
                ),
                (
                    "roll",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="clocks.roll",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="roller",
            index=models.Index(fields=["character", "roll"], name="rollers_by_character"),
        ),
        migrations.AddConstraint(
            model_name="roller",
            constraint=models.UniqueConstraint(fields=("roll", "character"), name="one_die_each"),
        ),
        migrations.AddIndex(
            model_name="roll",
            index=models.Index(
                fields=["campaign", "status", "due_at", "turn"], name="rolls_by_status"
            ),
        ),
        migrations.AddIndex(
            model_name="roll",
            index=models.Index(fields=["campaign", "grant"], name="rolls_by_grant"),
        ),
        migrations.AddIndex(
            model_name="roll",
            index=models.Index(fields=["clock", "day"], name="rolls_by_day"),
        ),
        migrations.AddConstraint(
            model_name="helpoffer",
            constraint=models.UniqueConstraint(
                fields=("clock", "character", "helper"), name="one_help_offer"
            ),
        ),
        migrations.AddIndex(
            model_name="clock",
            index=models.Index(fields=["campaign", "status", "position"], name="clock_board"),
        ),
        migrations.AddConstraint(
            model_name="clock",
            constraint=models.CheckConstraint(
                check=models.Q(("filled__lte", django.db.models.expressions.F("segments"))),
                name="clock_never_overfull",
            ),
        ),
    ]

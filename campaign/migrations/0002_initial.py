import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ("characters", "0001_initial"),
        ("campaign", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="event",
            name="character",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="characters.character",
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="undoes",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="undone_by",
                to="campaign.event",
            ),
        ),
        migrations.AddField(
            model_name="display",
            name="campaign",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="campaign.campaign",
            ),
        ),
        migrations.AddField(
            model_name="display",
            name="party",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="characters.party",
            ),
        ),
        migrations.AddField(
            model_name="day",
            name="campaign",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="campaign.campaign",
            ),
        ),
        migrations.AddField(
            model_name="campaign",
            name="wealth_perk",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="characters.perk",
            ),
        ),
        migrations.AddField(
            model_name="audience",
            name="campaign",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="campaign.campaign",
            ),
        ),
        migrations.AddField(
            model_name="audience",
            name="characters",
            field=models.ManyToManyField(related_name="+", to="characters.character"),
        ),
        migrations.AddField(
            model_name="audience",
            name="party",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="characters.party",
            ),
        ),
        migrations.AddField(
            model_name="apitoken",
            name="campaign",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="campaign.campaign",
            ),
        ),
        migrations.AddField(
            model_name="apitoken",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="tokens",
                to="campaign.member",
            ),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_site_owner", True)),
                fields=("is_site_owner",),
                name="one_site_owner",
            ),
        ),
        migrations.AddConstraint(
            model_name="receipt",
            constraint=models.UniqueConstraint(fields=("member", "key"), name="one_answer_per_key"),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(fields=("user", "campaign"), name="one_seat"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["character", "number"], name="events_by_character"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["audience", "number"], name="events_by_audience"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["campaign", "day", "number"], name="events_by_day"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["campaign", "type", "number"], name="events_by_type"),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.UniqueConstraint(fields=("campaign", "number"), name="event_numbers"),
        ),
        migrations.AddConstraint(
            model_name="day",
            constraint=models.UniqueConstraint(fields=("campaign", "number"), name="day_ends_once"),
        ),
    ]

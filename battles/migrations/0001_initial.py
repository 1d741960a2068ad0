import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import battles.models.battles


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaign", "0001_initial"),
        ("campaign", "__first__"),
        ("military", "0001_initial"),
        ("units", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Battle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("name", models.CharField(max_length=100)),
                ("day", models.IntegerField()),
                ("public", models.BooleanField(default=False)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("live", "Live"),
                            ("finished", "Awaits its aftermath"),
                            ("settled", "Over"),
                            ("called_off", "Called off"),
                        ],
                        default="live",
                        max_length=20,
                    ),
                ),
                ("practice", models.BooleanField(default=False)),
                ("on_paper", models.BooleanField(default=False)),
                ("story", models.TextField(blank=True)),
                ("real_dice", models.BooleanField(default=False)),
                (
                    "watch_key",
                    models.CharField(
                        default=battles.models.battles.new_secret, max_length=40, unique=True
                    ),
                ),
                ("table_key", models.CharField(blank=True, db_index=True, max_length=40)),
                ("replay_key", models.CharField(blank=True, db_index=True, max_length=40)),
                ("system_key", models.CharField(max_length=20)),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("opening", models.TextField()),
                ("current", models.TextField()),
                (
                    "seed",
                    models.CharField(default=battles.models.battles.new_secret, max_length=40),
                ),
                ("rerolls", models.JSONField(blank=True, default=dict)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("length", models.PositiveIntegerField(default=0)),
                ("turn", models.PositiveIntegerField(default=0)),
                ("acting", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("winner", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("summary", models.TextField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="battles",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "keeper",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-number"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("campaign", "number"), name="battle_number_is_unique"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Step",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("revision", models.PositiveIntegerField()),
                ("turn", models.PositiveIntegerField()),
                ("order", models.TextField()),
                ("events", models.TextField()),
                ("rolled", models.BooleanField(default=False)),
                ("struck", models.BooleanField(default=False)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="steps",
                        to="battles.battle",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("struck", False)),
                        fields=("battle", "number"),
                        name="step_number_is_unique",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Force",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("name", models.CharField(max_length=80)),
                ("side", models.PositiveSmallIntegerField()),
                (
                    "control",
                    models.CharField(
                        choices=[("gm", "The GM"), ("players", "Its players"), ("bot", "The bot")],
                        default="gm",
                        max_length=10,
                    ),
                ),
                (
                    "temperament",
                    models.CharField(
                        choices=[
                            ("cautious", "Cautious"),
                            ("balanced", "Balanced"),
                            ("reckless", "Reckless"),
                        ],
                        default="balanced",
                        max_length=10,
                    ),
                ),
                (
                    "army",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="military.army",
                    ),
                ),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="forces",
                        to="battles.battle",
                    ),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.faction",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("battle", "number"), name="force_number_is_unique"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Combatant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("sheet_data", models.JSONField()),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="combatants",
                        to="battles.battle",
                    ),
                ),
                (
                    "unit",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="engagements",
                        to="units.unit",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("battle", "number"), name="combatant_number_is_unique"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Officer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="officers",
                        to="battles.battle",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="military.character",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Draft",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "combatant",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="draft",
                        to="battles.combatant",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Settlement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.IntegerField()),
                ("armies", models.ManyToManyField(related_name="+", to="military.army")),
                (
                    "battle",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="settlement",
                        to="battles.battle",
                    ),
                ),
                (
                    "chronicle",
                    models.ManyToManyField(related_name="+", to="campaign.chronicleentry"),
                ),
                ("factions", models.ManyToManyField(related_name="+", to="campaign.faction")),
                ("ledger", models.ManyToManyField(related_name="+", to="campaign.ledgerentry")),
            ],
        ),
        migrations.CreateModel(
            name="Homecoming",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("training", "Training"),
                            ("ready", "Ready"),
                            ("broken", "Broken"),
                            ("uncontrolled", "Uncontrolled"),
                            ("surrendered", "Surrendered"),
                            ("destroyed", "Destroyed"),
                            ("disbanded", "Disbanded"),
                        ],
                        max_length=20,
                    ),
                ),
                ("strength", models.IntegerField()),
                (
                    "fate",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("reform", "Re-form"),
                            ("disband", "Disband"),
                            ("go_home", "Go home"),
                            ("bandits", "Turn bandit"),
                            ("mercenaries", "Hire out as mercenaries"),
                            ("new_army", "Form a new army"),
                            ("captured", "Captured"),
                        ],
                        max_length=20,
                    ),
                ),
                ("before", models.JSONField()),
                ("after", models.JSONField()),
                (
                    "army_after",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="military.army",
                    ),
                ),
                (
                    "army_before",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="military.army",
                    ),
                ),
                (
                    "combatant",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="homecoming",
                        to="battles.combatant",
                    ),
                ),
                (
                    "faction_after",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.faction",
                    ),
                ),
                (
                    "faction_before",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.faction",
                    ),
                ),
                (
                    "unit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="homecomings",
                        to="units.unit",
                    ),
                ),
                (
                    "settlement",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="homecomings",
                        to="battles.settlement",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="CharacterChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("fell", models.BooleanField()),
                ("commanded_before", models.BooleanField()),
                ("commanded_after", models.BooleanField()),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="military.character",
                    ),
                ),
                (
                    "unit_after",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="units.unit",
                    ),
                ),
                (
                    "unit_before",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="units.unit",
                    ),
                ),
                (
                    "settlement",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="character_changes",
                        to="battles.settlement",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Clash",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("x", models.FloatField()),
                ("y", models.FloatField()),
                ("outcome", models.TextField(blank=True)),
                ("renamed", models.JSONField(blank=True, default=dict)),
                (
                    "battle",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="clash",
                        to="battles.battle",
                    ),
                ),
                (
                    "world",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="military.world",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "clashes",
            },
        ),
        migrations.CreateModel(
            name="Contingent",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("name", models.CharField(max_length=100)),
                ("troops", models.JSONField(blank=True)),
                ("losses", models.JSONField(blank=True, default=dict)),
                ("retired", models.BooleanField(default=False)),
                (
                    "clash",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="contingents",
                        to="battles.clash",
                    ),
                ),
                (
                    "regiment",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="contingents",
                        to="military.regiment",
                    ),
                ),
                (
                    "force",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="contingents",
                        to="battles.force",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("clash", "number"), name="contingent_number_is_unique"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Detachment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("unit_type", models.CharField(max_length=100)),
                ("troops", models.PositiveBigIntegerField()),
                (
                    "combatant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="detachments",
                        to="battles.combatant",
                    ),
                ),
                (
                    "contingent",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="detachments",
                        to="battles.contingent",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Counterpart",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("unit_type", models.CharField(max_length=100)),
                ("scale", models.PositiveIntegerField()),
                (
                    "design",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="units.design",
                    ),
                ),
                (
                    "world",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="counterparts",
                        to="military.world",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("world", "unit_type"), name="counterpart_is_unique"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="SavedMap",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("description", models.CharField(blank=True, max_length=200)),
                ("drawing", models.TextField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="maps",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["name", "pk"],
            },
        ),
    ]

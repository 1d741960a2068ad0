import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaign", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="CustomPart",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=20)),
                ("key", models.CharField(max_length=100)),
                ("name", models.CharField(max_length=80)),
                ("answers", models.JSONField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="parts",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["kind", "name"],
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "key"), name="part_key_is_unique")
                ],
            },
        ),
        migrations.CreateModel(
            name="Design",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("answers", models.JSONField()),
                ("open_to_players", models.BooleanField(default=False)),
                ("retired", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="designs",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["name", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Unit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("answers", models.JSONField()),
                ("sheet_data", models.JSONField()),
                (
                    "status",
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
                ("training_day", models.IntegerField()),
                ("ready_day", models.IntegerField()),
                ("payroll_day", models.IntegerField()),
                ("wounds", models.PositiveIntegerField(default=0)),
                ("condition", models.JSONField(blank=True, default=dict)),
                ("repair_day", models.IntegerField(blank=True, null=True)),
                ("arrears", models.PositiveBigIntegerField(default=0)),
                ("missed_pay_days", models.PositiveIntegerField(default=0)),
                ("in_battle", models.BooleanField(default=False)),
                ("paused_day", models.IntegerField(blank=True, null=True)),
                ("refit_day", models.IntegerField(blank=True, null=True)),
                ("rest_day", models.IntegerField(blank=True, null=True)),
                ("takes_replacements", models.BooleanField(default=True)),
                ("return_day", models.IntegerField(blank=True, null=True)),
                ("revealed", models.BooleanField(default=False)),
                ("public_note", models.TextField(blank=True, default="")),
                ("gm_note", models.TextField(blank=True, default="")),
                (
                    "design",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="units",
                        to="units.design",
                    ),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="units",
                        to="campaign.faction",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Numbering",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.TextField()),
                ("last", models.PositiveIntegerField(default=0)),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.faction",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("faction", "kind"), name="numbering_is_unique")
                ],
            },
        ),
        migrations.CreateModel(
            name="PayLine",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("unit_name", models.CharField(max_length=100)),
                ("upkeep", models.PositiveBigIntegerField()),
                ("paid", models.PositiveBigIntegerField()),
                ("arrears", models.PositiveBigIntegerField()),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pay_lines",
                        to="campaign.ledgerentry",
                    ),
                ),
                (
                    "unit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="pay_lines",
                        to="units.unit",
                    ),
                ),
            ],
            options={
                "ordering": ["entry_id", "unit_id"],
            },
        ),
        migrations.CreateModel(
            name="UnitChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("before", models.JSONField()),
                ("after", models.JSONField()),
                (
                    "advance",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="unit_changes",
                        to="campaign.advance",
                    ),
                ),
                (
                    "unit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="changes",
                        to="units.unit",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PayPolicy",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "method",
                    models.CharField(
                        choices=[
                            ("oldest", "Pay the oldest units first"),
                            ("cheapest", "Pay the cheapest units first"),
                            ("dearest", "Pay the dearest units first"),
                            ("neediest", "Pay those nearest to deserting first"),
                            ("chosen", "Pay chosen units first"),
                            ("debt", "Pay everyone, and go into debt"),
                            ("arrears", "Pay nobody, and let arrears run"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "advance",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pay_policies",
                        to="campaign.advance",
                    ),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pay_policies",
                        to="campaign.faction",
                    ),
                ),
                ("chosen", models.ManyToManyField(blank=True, related_name="+", to="units.unit")),
            ],
            options={
                "verbose_name_plural": "pay policies",
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("advance", "faction"), name="pay_policy_is_unique"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Deed",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deeds",
                        to="campaign.chronicleentry",
                    ),
                ),
                (
                    "unit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deeds",
                        to="units.unit",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Honour",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.IntegerField()),
                ("title", models.CharField(max_length=100)),
                (
                    "unit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="honours",
                        to="units.unit",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Course",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("unit_name", models.CharField(max_length=100)),
                ("reforming", models.BooleanField(default=False)),
                ("day", models.IntegerField()),
                ("ready_day", models.IntegerField()),
                ("timed", models.BooleanField()),
                ("charged", models.BooleanField()),
                ("levy", models.PositiveBigIntegerField()),
                ("refitted", models.BooleanField(default=False)),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="courses",
                        to="campaign.chronicleentry",
                    ),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.faction",
                    ),
                ),
                (
                    "payment",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.ledgerentry",
                    ),
                ),
                (
                    "refund",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.ledgerentry",
                    ),
                ),
                (
                    "unit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="courses",
                        to="units.unit",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Adjustment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.IntegerField()),
                ("amount", models.BigIntegerField()),
                (
                    "way",
                    models.CharField(
                        choices=[
                            ("treasury", "Treasury"),
                            ("arrears", "Arrears"),
                            ("written_off", "Written off"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.faction",
                    ),
                ),
                (
                    "payment",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.ledgerentry",
                    ),
                ),
                (
                    "course",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="units.course",
                    ),
                ),
                (
                    "unit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="adjustments",
                        to="units.unit",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Repair",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("jobs", models.JSONField()),
                ("summary", models.TextField()),
                ("day", models.IntegerField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("in_hand", "In hand"),
                            ("done", "Done"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="in_hand",
                        max_length=20,
                    ),
                ),
                ("ready_day", models.IntegerField()),
                ("before", models.JSONField(blank=True, default=dict)),
                ("after", models.JSONField(blank=True, default=dict)),
                ("old_crew", models.JSONField(blank=True, default=dict)),
                (
                    "advance",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="repairs",
                        to="campaign.advance",
                    ),
                ),
                (
                    "payment",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.ledgerentry",
                    ),
                ),
                (
                    "unit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="repairs",
                        to="units.unit",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("status", "in_hand")),
                        fields=("unit",),
                        name="one_repair_at_a_time",
                    )
                ],
            },
        ),
    ]

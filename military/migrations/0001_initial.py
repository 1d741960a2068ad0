import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaign", "0001_initial"),
        ("campaign", "__first__"),
        ("units", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Army",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("retired", models.BooleanField(default=False)),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="armies",
                        to="campaign.faction",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "armies",
                "ordering": ["faction_id", "name", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Posting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "army",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="postings",
                        to="military.army",
                    ),
                ),
                (
                    "unit",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="posting",
                        to="units.unit",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Character",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("rating", models.PositiveSmallIntegerField(default=1)),
                ("level", models.PositiveSmallIntegerField(default=1)),
                ("commands", models.BooleanField(default=False)),
                ("hero", models.BooleanField(default=False)),
                ("fallen", models.BooleanField(default=False)),
                (
                    "army",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="characters",
                        to="military.army",
                    ),
                ),
                (
                    "unit",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="hero",
                        to="units.unit",
                    ),
                ),
            ],
            options={
                "ordering": ["-commands", "-rating", "pk"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("commands", True)),
                        fields=("army",),
                        name="army_has_one_commander",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="World",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("source", models.CharField(max_length=200)),
                ("scale_data", models.JSONField()),
                ("unit_types_data", models.JSONField()),
                ("modifiers_data", models.JSONField()),
                ("warnings", models.JSONField(blank=True, default=list)),
                ("march_speed", models.FloatField(default=15)),
                ("fleet_speed", models.FloatField(default=60)),
                ("meeting_distance", models.FloatField(default=20)),
                ("pays_regiments", models.BooleanField(default=False)),
                ("pay_rates", models.JSONField(blank=True, default=dict)),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="world",
                        to="campaign.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Atlas",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("gazetteer_data", models.JSONField()),
                ("cells_data", models.BinaryField(blank=True)),
                ("outlines", models.JSONField(blank=True)),
                (
                    "world",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="atlas",
                        to="military.world",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "atlases",
            },
        ),
        migrations.CreateModel(
            name="State",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("name", models.CharField(max_length=80)),
                ("full_name", models.CharField(max_length=160)),
                (
                    "colour",
                    models.CharField(
                        max_length=7,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A#[0-9a-f]{6}\\Z", "Give a colour such as #2456a6."
                            )
                        ],
                    ),
                ),
                ("type", models.CharField(max_length=80)),
                ("form", models.CharField(blank=True, max_length=80)),
                ("form_name", models.CharField(blank=True, max_length=80)),
                ("expansionism", models.FloatField()),
                ("relations", models.JSONField(blank=True, default=dict)),
                ("alert", models.FloatField()),
                ("geography", models.JSONField()),
                (
                    "faction",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="states",
                        to="campaign.faction",
                    ),
                ),
                (
                    "world",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="states",
                        to="military.world",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("world", "number"), name="state_number_is_unique"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="WorldDraft",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=32)),
                ("seed", models.PositiveIntegerField(blank=True, null=True)),
                ("packed", models.BinaryField()),
                ("cells_data", models.BinaryField(blank=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="world_draft",
                        to="campaign.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Regiment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("name", models.CharField(max_length=100)),
                ("icon", models.CharField(max_length=20)),
                ("troops", models.JSONField(blank=True, default=dict)),
                ("naval", models.BooleanField(default=False)),
                ("note", models.TextField(blank=True)),
                ("cell", models.PositiveIntegerField()),
                ("x", models.FloatField()),
                ("y", models.FloatField()),
                ("base_x", models.FloatField()),
                ("base_y", models.FloatField()),
                ("angle", models.FloatField(default=0)),
                ("pinned", models.BooleanField(default=False)),
                ("revealed", models.BooleanField(default=False)),
                ("in_battle", models.BooleanField(default=False)),
                ("retired", models.BooleanField(default=False)),
                ("restorable", models.BooleanField(default=False)),
                ("footing", models.JSONField(blank=True, default=dict)),
                (
                    "state",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="regiments",
                        to="military.state",
                    ),
                ),
            ],
            options={
                "ordering": ["state_id", "number", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Battlefield",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("day", models.IntegerField()),
                ("x", models.FloatField()),
                ("y", models.FloatField()),
                ("battle_number", models.PositiveIntegerField()),
                ("public", models.BooleanField(default=False)),
                ("states", models.ManyToManyField(related_name="+", to="military.state")),
                (
                    "world",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="battlefields",
                        to="military.world",
                    ),
                ),
            ],
            options={
                "ordering": ["day", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Camp",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("x", models.FloatField()),
                ("y", models.FloatField()),
                (
                    "army",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="camp",
                        to="military.army",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="March",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.IntegerField()),
                ("points", models.JSONField()),
                ("destination", models.TextField()),
                ("speed", models.FloatField(blank=True, null=True)),
                ("covered", models.FloatField(default=0)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("marching", "Marching"),
                            ("arrived", "Arrived"),
                            ("halted", "Halted"),
                        ],
                        default="marching",
                        max_length=20,
                    ),
                ),
                (
                    "army",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="marches",
                        to="military.army",
                    ),
                ),
                (
                    "regiment",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="marches",
                        to="military.regiment",
                    ),
                ),
                (
                    "world",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="marches",
                        to="military.world",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "marches",
                "ordering": ["pk"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(
                                ("regiment__isnull", True),
                                models.Q(("army__isnull", True), _negated=True),
                            ),
                            models.Q(
                                ("army__isnull", True),
                                models.Q(("regiment__isnull", True), _negated=True),
                            ),
                            _connector="OR",
                        ),
                        name="march_has_one_force",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("status", "marching")),
                        fields=("regiment",),
                        name="regiment_has_one_march",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("status", "marching")),
                        fields=("army",),
                        name="army_has_one_march",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Stage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("start", models.FloatField()),
                ("end", models.FloatField()),
                (
                    "advance",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stages",
                        to="campaign.advance",
                    ),
                ),
                (
                    "march",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stages",
                        to="military.march",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Meeting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.IntegerField()),
                (
                    "outcome",
                    models.CharField(
                        choices=[("open", "Open"), ("passed", "Passed"), ("fought", "Fought")],
                        default="open",
                        max_length=20,
                    ),
                ),
                ("parted_day", models.IntegerField(blank=True, null=True)),
                (
                    "advance",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="meetings",
                        to="campaign.advance",
                    ),
                ),
                (
                    "army",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="military.army",
                    ),
                ),
                (
                    "foe_army",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="military.army",
                    ),
                ),
                (
                    "foe_regiment",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="military.regiment",
                    ),
                ),
                (
                    "regiment",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="military.regiment",
                    ),
                ),
                (
                    "world",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="meetings",
                        to="military.world",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(
                                ("regiment__isnull", True),
                                models.Q(("army__isnull", True), _negated=True),
                            ),
                            models.Q(
                                ("army__isnull", True),
                                models.Q(("regiment__isnull", True), _negated=True),
                            ),
                            _connector="OR",
                        ),
                        name="meeting_has_one_marcher",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(
                                ("foe_regiment__isnull", True),
                                models.Q(("foe_army__isnull", True), _negated=True),
                            ),
                            models.Q(
                                ("foe_army__isnull", True),
                                models.Q(("foe_regiment__isnull", True), _negated=True),
                            ),
                            _connector="OR",
                        ),
                        name="meeting_has_one_foe",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Raising",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.IntegerField()),
                ("title", models.CharField(max_length=120)),
                ("alerts", models.JSONField()),
                ("undone", models.BooleanField(default=False)),
                (
                    "world",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="raisings",
                        to="military.world",
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Levy",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("replaced", models.BooleanField(default=False)),
                ("troops", models.JSONField(blank=True, default=dict)),
                ("particulars", models.JSONField(blank=True, default=dict)),
                (
                    "raising",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="levies",
                        to="military.raising",
                    ),
                ),
                (
                    "regiment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="military.regiment",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "levies",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="RegimentWage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("state_name", models.CharField(max_length=80)),
                ("regiment_name", models.CharField(max_length=100)),
                ("amount", models.PositiveBigIntegerField()),
                ("working", models.TextField()),
                (
                    "advance",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="regiment_wages",
                        to="campaign.advance",
                    ),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="regiment_wages",
                        to="campaign.faction",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Request",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.IntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("recruit", "Recruit"),
                            ("move", "Move units"),
                            ("form-army", "Form an army"),
                            ("disband", "Disband"),
                            ("transfer", "Send money"),
                            ("march", "March"),
                            ("repair", "Repair"),
                        ],
                        max_length=20,
                    ),
                ),
                ("wording", models.TextField()),
                ("note", models.CharField(blank=True, max_length=300)),
                ("count", models.PositiveIntegerField(default=0)),
                ("name", models.CharField(blank=True, max_length=100)),
                ("waypoints", models.JSONField(blank=True, default=list)),
                ("jobs", models.JSONField(blank=True, default=list)),
                ("cost", models.PositiveBigIntegerField(default=0)),
                ("upkeep", models.PositiveBigIntegerField(default=0)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("pending", "Pending"),
                            ("approved", "Approved"),
                            ("declined", "Declined"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        default="pending",
                        max_length=20,
                    ),
                ),
                ("answer", models.CharField(blank=True, max_length=300)),
                ("closed_day", models.IntegerField(blank=True, null=True)),
                (
                    "army",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="military.army",
                    ),
                ),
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
                    "closed_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "design",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="units.design",
                    ),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="requests",
                        to="campaign.faction",
                    ),
                ),
                (
                    "recipient",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.faction",
                    ),
                ),
                (
                    "regiment",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="military.regiment",
                    ),
                ),
                (
                    "units",
                    models.ManyToManyField(blank=True, related_name="requests", to="units.unit"),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="ScoutReport",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.IntegerField()),
                ("rough", models.BooleanField()),
                ("army_name", models.CharField(max_length=80)),
                ("banner", models.CharField(blank=True, max_length=80)),
                ("commander", models.CharField(blank=True, max_length=80)),
                ("lines", models.JSONField()),
                ("remarks", models.TextField(blank=True)),
                ("withdrawn", models.BooleanField(default=False)),
                (
                    "announcement",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="scout_report",
                        to="campaign.chronicleentry",
                    ),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scout_reports",
                        to="campaign.faction",
                    ),
                ),
            ],
            options={
                "ordering": ["-day", "-pk"],
            },
        ),
    ]

"""Who may reach each route, when the things in its address belong to the player's faction."""

GM = frozenset({"gm"})
OWNERS = GM | {"player"}
MEMBERS = OWNERS | {"rival", "spectator"}
SIGNED_IN = MEMBERS | {"stranger"}
ANYONE = SIGNED_IN | {"visitor"}
SITE_OWNER = frozenset()  # Nobody in the cast owns the site.


def routes(audience, names):
    return dict.fromkeys(names.split(), audience)


EXPECTED = {
    # Accounts and campaigns
    **routes(ANYONE, "sign-in sign-in-link set-up invitation-accept colour-sheet health"),
    **routes(SIGNED_IN, "home campaign-list sign-out"),
    **routes(SITE_OWNER, "account-list account-permit campaign-create"),
    **routes(GM, "campaign-settings campaign-delete faction-list faction-create faction-edit"),
    **routes(GM, "member-list member-edit invitation-detail invitation-revoke"),
    **routes(GM, "member-remove view-as view-as-stop"),
    **routes(MEMBERS, "campaign-leave glossary"),
    **routes(SIGNED_IN, "password-change"),
    **routes(SITE_OWNER, "account-reset"),
    **routes(ANYONE, "password-reset"),
    # Time and money
    **routes(MEMBERS, "overview treasury chronicle"),
    **routes(OWNERS, "pay-detail"),
    **routes(GM, "advance-undo"),
    **routes(GM, "advance-preview advance-confirm arrears-pay ledger-add chronicle-add"),
    **routes(GM, "ledger-reverse transfer-create recurring-create recurring-edit recurring-stop"),
    **routes(MEMBERS, "calendar"),
    **routes(GM, "calendar-edit event-create event-edit event-delete"),
    # Designs, units and armies
    **routes(MEMBERS, "design-list unit-list army-list"),
    **routes(OWNERS, "unit-detail army-detail"),
    **routes(GM, "design-create design-preview design-edit design-open design-retire"),
    **routes(GM, "design-detail"),  # The design is not open to players.
    **routes(frozenset(), "design-import"),  # The campaign's rules have no design files.
    **routes(GM, "design-restore starter-designs-add part-list part-create part-edit part-remove"),
    **routes(GM, "unit-edit unit-refit unit-disband unit-fate"),
    **routes(GM, "unit-correct design-correct unit-restore honour-award honour-withdraw"),
    **routes(GM, "training-pause training-resume training-hurry training-cancel"),
    # These rules have no repairs. tests/units/battletech walks them under rules that do.
    **routes(frozenset(), "unit-repair army-repair repair-quote repair-cancel repair-finish"),
    **routes(frozenset(), "unit-damage unit-crew"),
    **routes(OWNERS, "unit-notes unit-replacements"),
    **routes(GM, "army-create army-rename army-disband"),
    **routes(GM, "army-split army-merge units-bulk unit-row design-clone designs-copy"),
    **routes(MEMBERS, "foreign-forces unit-cards"),
    **routes(OWNERS, "army-order-of-battle faction-order-of-battle"),
    **routes(
        GM, "character-create character-edit character-fall character-restore character-remove"
    ),
    **routes(GM, "roster-import roster-preview roster-template archive-export"),
    **routes(OWNERS | {"rival"}, "roster-export"),
    **routes(OWNERS, "ledger-export"),
    **routes(SITE_OWNER, "archive-import"),
    # Requests, dispatches and scout reports
    **routes(OWNERS | {"rival"}, "unit-recruit request-create request-list"),
    **routes(OWNERS, "request-withdraw scout-report-detail"),
    **routes(GM, "request-approve request-decline scout-report-create scout-report-withdraw"),
    **routes(MEMBERS, "dispatch-list dispatch-detail visit-mark scout-report-list"),
    # The world
    **routes(MEMBERS, "world-map state-list states-export regiment-list regiments-export"),
    **routes(GM, "world-create world-generate world-preview world-discard world-settings"),
    **routes(GM, "world-remove raising-preview raising-detail raising-undo"),
    **routes(GM, "modifiers-edit unit-type-list"),
    **routes(GM, "unit-type-create unit-type-edit unit-type-remove unit-types-restore"),
    **routes(MEMBERS, "state-detail march-list"),
    **routes(GM, "state-edit state-make-faction state-alert regiment-pay regiment-bills"),
    **routes(OWNERS, "regiment-detail regiment-pay-detail march-order march-quote march-halt"),
    **routes(GM, "regiment-create regiment-edit regiment-restore-name regiment-note regiment-move"),
    **routes(GM, "regiment-give regiment-mark regiment-remove regiment-restore regiment-split"),
    **routes(GM, "regiment-attach regiment-attack regiments-bulk"),
    **routes(GM, "march-speeds meeting-pass camp-pitch camp-strike"),
    **routes(GM, "clash-create clash-join zoom-table"),
    # Battles
    **routes(GM, "map-list map-generate map-create map-import map-edit map-delete"),
    **routes(MEMBERS, "battle-list"),
    **routes(frozenset(), "mission-plan mission-roll"),  # These rules have no missions.
    **routes(frozenset(), "reference-tables"),  # Nor a page of tables.
    **routes(OWNERS, "battle-report battle-export battle-branch"),
    **routes(GM, "battle-import battle-discard"),
    **routes(OWNERS, "battle-odds"),
    **routes(OWNERS, "battle-detail battle-log battle-replay"),
    **routes(OWNERS | {"rival"}, "battle-create"),
    **routes(OWNERS, "battle-reserves"),
    **routes(GM, "battle-call-off battle-aftermath battle-aftermath-reverse battle-record"),
    **routes(OWNERS, "battle-order battle-autoplay battle-undo battle-reroll battle-watch"),
    **routes(GM, "battle-tool battle-narrate battle-reinforce battle-arrange battle-links"),
    **routes(ANYONE, "table-screen table-watch shared-replay"),
}

from tests.battles.clashes.clicks import apply, fight, take_back


def test_the_report_tells_the_outcome_while_it_stands(gm, player, signed_in, clash):
    client = signed_in(player)
    fight(gm, clash)
    apply(gm, clash, outcome="Harl is <b>occupied")

    page = client.get(clash.url("battle-report"))
    assert ">Harl is &lt;b&gt;occupied</p>" in page.text
    assert "## What came of it\n\nHarl is" in page.context["markdown"]

    take_back(gm, clash)
    assert "What came of it" not in client.get(clash.url("battle-report")).text

"""The terms of BattleTech."""

from rules.glossary import Glossary, Term

GLOSSARY = Glossary(
    {
        "Figures": [
            Term("Gunnery", "The number from which a shot's target number starts. Lower is better.")
        ]
    }
)

"""The terms of the Star Wars unit system."""

from rules.glossary import Glossary, Term

GLOSSARY = Glossary({"Figures": [Term("Soak", "Taken off the damage of each hit.")]})

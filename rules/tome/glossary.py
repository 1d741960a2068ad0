"""The terms of Tome mass combat."""

from rules.glossary import Glossary, Term

GLOSSARY = Glossary(
    {"Figures": [Term("Morale", "How well a unit stands its ground when it is hurt.")]}
)

"""The terms of Azgaar's worlds and their battles."""

from rules.glossary import Glossary, Term

GLOSSARY = Glossary({"Battles": [Term("Morale", "A side's will to fight on.")]})

"""The terms that every campaign has, whatever its system."""

from rules.glossary import Glossary, Term

GLOSSARY = Glossary({"Money": [Term("Arrears", "Pay that a unit is still owed.")]})

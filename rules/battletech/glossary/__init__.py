"""The terms of BattleTech. A number that is a house rule is the standard one."""

from rules.battletech.glossary import fighting, mechs, missions
from rules.glossary import Glossary

GLOSSARY = Glossary(mechs.GROUPS | fighting.GROUPS | missions.GROUPS)

from typing import Protocol


class RosterRules(Protocol): ...

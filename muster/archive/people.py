"""The authors of an imported history are stand-ins: names that nobody can sign in as."""

import re
from itertools import count

from campaign.models import User
from campaign.models.accounts import fold

LONGEST_NAME = 60
_MARK = re.compile(r" \(imported( \d+)?\)$")


def name_of(user: User) -> str:
    return user.username if user.is_active else _MARK.sub("", user.username)


def stand_ins_create(names: list[str]) -> list[User]:
    """The mark on each name leaves it free for a real account, and shows that this is not one."""
    taken = set(User.objects.values_list("folded_name", flat=True))
    stand_ins = []
    for name in names:
        marks = (f" (imported {number})" if number > 1 else " (imported)" for number in count(1))
        marked = (name[: LONGEST_NAME - len(mark)] + mark for mark in marks)
        username = next(each for each in marked if fold(each) not in taken)
        taken.add(fold(username))
        user = User(username=username, is_active=False)
        user.set_unusable_password()
        user.save()
        stand_ins.append(user)
    return stand_ins

from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    is_owner = models.BooleanField(default=False)
    may_create_campaigns = models.BooleanField(default=False)

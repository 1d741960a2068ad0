from django.db import models


class Receipt(models.Model):
    """Proof that a form was acted on, and where its sender was taken next."""

    fingerprint = models.CharField(max_length=64, primary_key=True)
    location = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.fingerprint

from django.dispatch import Signal

# Sent inside the change's transaction, with `world`, `old` and `new`, which is None on a removal.
unit_type_renamed = Signal()

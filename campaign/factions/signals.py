from django.dispatch import Signal

# Sent with `faction`, inside the transaction in which it stops keeping books.
books_closed = Signal()

"""Speed figures, which `bin/bench` prints. Each module's `run` yields its own."""

"""Whether an archive's rows make sense, found by doing with them what the pages will do."""

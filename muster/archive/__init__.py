"""A whole campaign as one file. docs/archive.md describes the format."""

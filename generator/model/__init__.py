"""The saved documents."""

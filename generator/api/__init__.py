"""The public functions. `generator` exports them, and docs/python.md lists them."""

"""Writing into the user's folders without losing anything. `folder.py` holds the rule."""

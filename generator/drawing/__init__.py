"""Maps and ornaments."""

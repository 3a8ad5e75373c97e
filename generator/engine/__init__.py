"""The one pipeline that every game is rolled by."""

"""Tables as a booklet: each becomes a chart of words, the charts are measured, and their rows fill pages."""

given-notes:
  title: Figures for a Floor Plan from a File
  origin: original
  entries:
    given-portcullis-note: Strength DC {half:18} lifts it, Break DC 28
    given-barred-note: the bar lifts from {room}; Break DC 25
    given-no-doors: There are no doors. Passages are 5 ft wide.

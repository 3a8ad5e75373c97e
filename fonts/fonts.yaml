# The typeface of each role. `package` is the installed Python package that holds the files;
# without it they are in this folder. Letters that a face lacks come from the roles in `then`.
body:
  package: fontpkg_spectral
  faces:
    regular: Spectral-Regular.ttf
    italic: Spectral-Italic.ttf
    bold: Spectral-Bold.ttf
    bold-italic: Spectral-BoldItalic.ttf
  then: [symbols, label, hebrew, arabic]
label:
  package: fontpkg_alegreya_sans
  faces:
    regular: AlegreyaSans-Regular.ttf
    italic: AlegreyaSans-Italic.ttf
    bold: AlegreyaSans-Bold.ttf
    bold-italic: AlegreyaSans-BoldItalic.ttf
  then: [symbols, body, hebrew, arabic]
heading:
  package: fontpkg_marcellus
  faces:
    regular: Marcellus-Regular.ttf
  then: [symbols, body, label, hebrew, arabic]
symbols:  # ours, drawn in symbols.yaml. One file serves every face, so that none is slanted or thickened.
  faces:
    regular: DelvepressSymbols.ttf
    italic: DelvepressSymbols.ttf
    bold: DelvepressSymbols.ttf
    bold-italic: DelvepressSymbols.ttf
hebrew:  # The other faces of Cardo are neither bolder nor slanted in Hebrew. Bold shows by its colour.
  package: fontpkg_cardo
  features: '"ccmp" off'  # it would make a space between Hebrew words half an em wide
  faces:
    regular: Cardo-Regular.ttf
  then: [symbols]
arabic:
  package: fontpkg_amiri
  faces:
    regular: Amiri-Regular.ttf
    italic: Amiri-Italic.ttf
    bold: Amiri-Bold.ttf
  then: [symbols]

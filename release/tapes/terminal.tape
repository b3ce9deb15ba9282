# The terminal that every picture is taken in. Its size is 80×24, unless a tape sets another.
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 20
Set LetterSpacing 0
Set Padding 12
Set Width 1010
Set Height 620
Set Framerate 20
Set CursorBlink false
Set Theme { "background": "#181818", "foreground": "#d4d4d4" }

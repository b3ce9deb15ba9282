Source release/tapes/terminal.tape
Output target/pictures/coach.gif

Hide
Type "cp assets/examples/first-game.toml $HUS_HOME && hus review $HUS_HOME/first-game.toml" Enter
Sleep 5
Enter
Wait+Screen /blunder/
Sleep 1
Show
Screenshot docs/pictures/coach.png
Sleep 1

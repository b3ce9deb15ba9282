Source release/tapes/terminal.tape
Output docs/pictures/board.gif

Hide
Type "hus play --position '3,0,2,4,1,3,2,2/0,2,3,0,1,0,0,1/0,1,2,0,3,0,1,0/2,5,0,1,2,0,4,3 s'" Enter
Wait+Screen /South/
Type "a5"
Sleep 1
Show

Sleep 2.5
Type@1.2 "++++"
Escape
Sleep 1
Enter
Sleep 7

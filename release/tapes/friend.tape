Source release/tapes/terminal.tape
Set Width 1514
Set Height 620
Output target/pictures/friend.gif

# The host is on the left. The guest, on the right, types the line that the host is shown.
Hide
Type "tmux -L hus-pictures -f release/tapes/tmux.conf new 'hus host --name Ana --listen 127.0.0.1:4816'" Enter
Wait+Screen /ssh -p/
Ctrl+B
Type "%"
Sleep 1
Type `$(tmux capture-pane -p -t 0 | grep -o 'ssh -p.*' | sed "s|ssh|ssh $SSH_OPTIONS|")` Enter
Sleep 3
Type "Ben" Enter
Sleep 2
Ctrl+B
Left
Type "a5" Enter
Sleep 5
Ctrl+B
Right
Type "c2"
Sleep 2
Show
Screenshot docs/pictures/friend.png
Sleep 1

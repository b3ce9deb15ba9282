### Playing a friend at another machine

## The form for inviting a friend at another machine. The host runs the game, and the guest joins
## it.

invite_start = Invite
invite_host_again = Host again
invite_you_play = You play

## The line under the form for inviting a friend. At most 80 characters.

invite_about = Your friend needs only ssh, which Linux, macOS and Windows have.
invite_about_going_on = Your friend's line works again. To go on at one keyboard, use Saved games.
invite_about_side = South moves first. Your friend gives their own name.
invite_built_without_it = This copy of hus was built without the feature ssh, so it cannot host.

## The invitation: a line with an ssh command, which the host sends to a friend.

invitation_send_this = Send your friend this line, to type in a terminal:
invitation_check_the_key = The first time, ssh asks them to check this key, and to type yes:
invitation_keep_it_private = Whoever has it can take their seat. → shows the line for watchers.
invitation_safe_to_show = They can change nothing, so a class may see this page.
invitation_arriving = Your friend has connected, and is giving their name.
invitation_waiting = Waiting for your friend.
invitation_copied = Copied, if this terminal allows it. If not, select it with the mouse.
invitation_for_watchers = Up to { $limit } people can watch, with this line:
invitation_loopback = That address works only on this machine, or through a tunnel.
invitation_private = That address works on your own network. From the internet, forward port { $port } or use a tunnel: the manual's page on hosting says how.
invitation_firewall = A firewall must let port { $port } through.
invitation_other_addresses = If it does not, try { $list } after the @.
invitation_failed = No invitation was made: { $problem }.

## The screen that greets a guest.

welcome_new_to_the_game = New to the game? F2 shows the rules, now or later.
welcome_your_name = Your name (optional):
welcome_invited = { $player } has invited you to a game.
welcome_last_game_over = The last game is over.

## Stands for $player at the start of a sentence, if the host or the guest has given no name.

name_host = The host
name_guest = The guest

## Messages in a game between two machines.

# In place of "to move", while the guest is not connected. At most 10 characters.
hosted_away = away
hosted_not_from_here = That is only for the host. To keep a game, copy it with @.
hosted_kept_only_here = That lasts until you leave this screen. To take it with you, press @.
hosted_how_to_leave = To leave, press q.
hosted_no_chat = There is no chat here. To see what the keys do, press ?.
hosted_no_coach_for_watchers = Only the players have the coach. You get the game's text when you leave.
hosted_only_watching = You are watching, so you cannot change the game.
hosted_watchers = { $count } watching
hosted_you_are_watching = You are watching.
hosted_you_play = You play { $side }.
hosted_declines_draw = { $player } declines the draw.
hosted_your_rows = You play { $side }, with the two rows nearest to you.
hosted_joined = { $player } has joined.
hosted_line_used_again = { $player }'s line was used again, and the new connection has the seat.
hosted_is_back = { $player } is back.
hosted_still_away = { $player } is still away.
hosted_plays = { $player } plays { $side }.
hosted_new_game_sides_changed = A new game has begun, with the sides changed.
hosted_new_game = A new game has begun.
hosted_taken_back = Move { $number } was taken back.
hosted_hints_agreed = Hints are on for both players, until this game ends.
hosted_you_withdrew = You withdrew your offer.
hosted_withdrew = { $player } withdrew the offer.
hosted_clock_running = The clock is running.
hosted_your_move_and_clock = It is your move, and your clock is running. Esc goes back.
hosted_your_move = It is your move. Esc goes back.
# The title of the terminal's window.
window_waiting = Waiting for the guest
# The title of the terminal's window.
window_your_move = Your move
hosted_not_joined = { $player } has not joined yet.
hosted_silent = { $player }'s connection has stopped answering.
hosted_has_left = { $player } has left.
hosted_press_to_claim = Press y to claim the win, or Esc to keep the game.
hosted_may_claim_later = The same line rejoins. After { $seconds } s you may claim the win.

## One player offers or asks for something, and the other agrees or declines.

offer_you_take_back = You have asked to take back { $hole }.
offer_take_back = { $player } asks to take back { $hole }.
offer_you_draw = You have offered a draw.
offer_draw = { $player } offers a draw.
offer_you_hints = You have asked for hints, for both of you.
offer_hints = { $player } asks for hints, for both players.
offer_you_pause = You have asked to pause the clock.
offer_pause = { $player } asks to pause the clock.
offer_you_next_game = You are ready for the next game.
offer_next_game = { $player } is ready for the next game.
offer_you_rematch = You have offered a rematch.
offer_rematch = { $player } offers a rematch.
offer_resignation = { $player } is losing, and offers to resign.
offer_press_to_accept = Press y to accept, or play it out.
offer_press_to_agree = Press y to agree, or Esc to decline.
offer_waiting = Waiting for an answer.
you_declined_take_back = You declined the take-back.
you_declined_draw = You declined the draw.
you_declined_hints = You declined hints.
you_declined_pause = You declined the pause.
you_declined_rematch = You declined another game.
you_declined_win = You declined the win.
declined_take_back = { $player } declined the take-back.
declined_draw = { $player } declined the draw.
declined_hints = { $player } declined hints.
declined_pause = { $player } declined the pause.
declined_rematch = { $player } declined another game.
declined_win = { $player } declined the win.

## What a guest or a watcher reads when the connection is refused, or ends.

goodbye_wrong_code = That is not this game's code. Check the words; each new game has new ones.
goodbye_dumb_terminal = This terminal cannot draw the board. Connect with ssh -T to play line by line.
goodbye_no_room = { $limit } people are watching already, and that is the limit. Try again later.
goodbye_host_stopped = The host has stopped hosting.
goodbye_replaced = Your seat has been taken up by another connection with your code.
goodbye_left = You have left. The same line brings you back, while the host waits.
goodbye_stopped_watching = You have stopped watching.
goodbye_one_game = That is the game. Pasted into hus, or saved as a .txt file, it can be replayed.
goodbye_games = Those are the games. Pasted into hus, or saved as .txt, they can be replayed.

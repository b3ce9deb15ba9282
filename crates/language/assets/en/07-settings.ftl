### Settings and keys

## The Settings screen: the name of a setting, and the line that explains it.

settings_title = Settings
# At most 80 characters.
settings_themes_need_colours = The boards differ only with 256 colours or more. See Colours, below.
# At most 24 characters.
setting_language = Language
# At most 80 characters.
setting_language_about = Auto follows the system. A file of your own adds one: see the manual.
# At most 24 characters.
setting_theme = Board
# At most 80 characters.
setting_theme_about = Every board reads on dark and light terminals, and without colour.
# At most 24 characters.
setting_speed = Sowing speed
# At most 80 characters.
setting_speed_about = Any key skips to the end of a move.
# At most 24 characters.
setting_preview = Preview moves
# At most 80 characters.
setting_preview_about = Shows what the move under the cursor would do.
# At most 24 characters.
setting_threats = Show threats
# At most 80 characters.
setting_threats_about = Marks what could be captured next. Between two people, press t for it.
# At most 24 characters.
setting_best_play = Proofs and scores
# At most 80 characters.
setting_best_play_about = The analysis shows what best play brings, in place of your chances.
# At most 24 characters.
setting_hints = Hints between people
# At most 80 characters.
setting_hints_about = Hints and analysis are always there against a bot.
# At most 24 characters.
setting_thinking = Thinking time
# At most 80 characters.
setting_thinking_about = For Lion, the strongest bot, and for outside engines.
# At most 24 characters.
setting_mouse = Mouse
# At most 80 characters.
setting_mouse_about = With it off, the terminal can select text.
# At most 24 characters.
setting_click_twice = Click twice to sow
# At most 80 characters.
setting_click_twice_about = For touch screens: the first click previews, and the second sows.
# At most 24 characters.
setting_alerts = Bell and window title
# At most 80 characters.
setting_alerts_about = In a hosted game, for when your friend joins, moves or offers.
# At most 24 characters.
setting_colours = Colours
# At most 80 characters.
setting_colours_about = Auto uses what the terminal says it has. Choose fewer if it looks wrong.
# At most 24 characters.
setting_ascii = ASCII only
# At most 80 characters.
setting_ascii_about = For fonts without the shapes. Auto follows the locale.
# At most 24 characters.
setting_plain_board = Board with --plain
# At most 80 characters.
setting_plain_board_about = Words are for a screen reader. Off gives it only on request.
# Shown for the languages that come with hus, apart from English. At most 80 characters.
settings_machine_translation = This is a machine translation that no speaker has checked.

## The value of a setting. At most 14 characters.

value_on = on
value_off = off
value_seconds = { $seconds } s
value_auto = auto
# This and the next three are the colours of the board.
value_wood = wood
value_sand = sand
value_night = night
value_contrast = contrast
value_slow = slow
value_normal = normal
value_fast = fast
value_instant = instant
value_true_colour = true colour
# No colours.
value_none = none
# The board as rows of digits.
value_grid = grid
# The board as sentences.
value_words = words

## The screen for setting up a position of one's own. At most 78 characters.

editor_more = Press ? to change who moves or the row length, or to clear the board.
editor_title = Set up a position · { $rules }
editor_advice = { $hole }: type its count, or click it again to add a stone.
editor_too_many_stones = A board holds at most { $limit } stones in all.

## What a key does, shown after the key at the foot of the screen. Several share that line, so use a
## short word or two, with no capital. A message that ends in _about explains the one before, in the
## list that ? opens.

# At most 21 characters.
key_accept = accept the win
# At most 44 characters.
key_accept_about = The bot resigns, and the game is yours
# At most 21 characters.
key_add_stone = add a stone
# At most 44 characters.
key_add_stone_about = One more in the hole under the cursor
# At most 21 characters.
key_again = show the move again
# At most 44 characters.
key_again_about = Sow the last move once more
# At most 21 characters.
key_agree = agree
# At most 44 characters.
key_agree_about = Accept your friend's offer
# At most 21 characters.
key_analysis = analysis
# At most 44 characters.
key_analysis_about = The engine's chances for every move
# At most 21 characters.
key_answer = answer
# At most 21 characters.
key_ask_for_hints = ask for hints
# At most 44 characters.
key_ask_for_hints_about = Hints for both, if your friend agrees
# At most 21 characters.
key_ask_to_pause = ask to pause
# At most 44 characters.
key_ask_to_pause_about = Stop the clock, if your friend agrees
# At most 21 characters.
key_ask_to_take_back = take back
# At most 44 characters.
key_ask_to_take_back_about = Undo your move, if your friend agrees
# At most 21 characters.
key_autoplay = autoplay
# At most 44 characters.
key_autoplay_about = Replay the game by itself from here
# At most 21 characters.
key_best_play = proofs and scores
# At most 44 characters.
key_best_play_about = In the analysis, in place of the chances
# At most 21 characters.
key_better_line = the better move
# At most 21 characters.
key_bring_back = bring back
# At most 44 characters.
key_bring_back_about = Undo the deleting of a game
# At most 21 characters.
key_by_move = step
# At most 21 characters.
key_cancel = cancel
# At most 21 characters.
key_claim = claim the win
# At most 44 characters.
key_claim_about = Your friend stayed away, and forfeits
# At most 21 characters.
key_copy = copy as text
# At most 44 characters.
key_copy_about = To the clipboard, to send in a chat
# At most 21 characters.
key_copy_game = copy the game
# At most 21 characters.
key_copy_line = copy the line
# At most 44 characters.
key_copy_line_about = To the clipboard, to send in a chat
# At most 21 characters.
key_copy_position = copy the position
# At most 21 characters.
key_ctrl_c_leaves = Ctrl-C leaves
# At most 21 characters.
key_decline = decline
# At most 44 characters.
key_decline_about = Refuse your friend's offer
# At most 21 characters.
key_delete_for_good = delete for good
# At most 44 characters.
key_delete_for_good_about = Remove this game's file
# At most 21 characters.
key_delete_game = delete
# At most 44 characters.
key_delete_game_about = Move this game to the deleted games
# At most 21 characters.
key_delete_line = delete
# At most 44 characters.
key_delete_line_about = Remove this side line from here on
# At most 21 characters.
key_deleted_games = deleted games
# At most 44 characters.
key_deleted_games_about = See them, and bring one back
# At most 21 characters.
key_done = done
# At most 21 characters.
key_empty_board = clear the board
# At most 44 characters.
key_empty_board_about = Empty every hole
# At most 21 characters.
key_end = go to the end
# At most 44 characters.
key_end_about = The last move of this line
# At most 21 characters.
key_explore = explore
# At most 21 characters.
key_flip = turn the board round
# At most 44 characters.
key_flip_about = Flip it, to see it from the other side
# At most 21 characters.
key_follow_line = follow the best line
# At most 44 characters.
key_follow_line_about = Add the analysis's moves as a side line
# At most 21 characters.
key_for_the_guest = for your friend
# At most 21 characters.
key_for_watchers = for watchers
# At most 21 characters.
key_format = kind of file
# At most 21 characters.
key_go_on = go on
# At most 44 characters.
key_go_on_about = Start the clock or the bots again
# At most 21 characters.
key_hide_review = hide the review
# At most 44 characters.
key_hide_review_about = Replay the game without the coach
# At most 21 characters.
key_invitation = invitation
# At most 44 characters.
key_invitation_about = The line to send to a friend or watchers
# At most 21 characters.
key_invite = invite
# At most 21 characters.
key_key_moments = key moments
# At most 21 characters.
key_leave = leave
# At most 44 characters.
key_leave_about = Quit, and disconnect from this game
# At most 21 characters.
key_legend = marks on the board
# At most 44 characters.
key_legend_about = What the signs and colours mean
# At most 21 characters.
key_lesson = lesson
# At most 44 characters.
key_lesson_about = Take the lesson about this, and come back
# At most 21 characters.
key_longer_rows = longer rows
# At most 44 characters.
key_longer_rows_about = Two more holes in each row
# At most 21 characters.
key_main_moment = main moment
# At most 44 characters.
key_main_moment_about = Go to the move that teaches the most
# At most 21 characters.
key_mark = mark the move
# At most 44 characters.
key_mark_about = As ! ? !! ?? !? or ?!, in turn
# At most 21 characters.
key_new_series = new series
# At most 44 characters.
key_new_series_about = A rematch, with a fresh score
# At most 21 characters.
key_next_lap = next lap
# At most 44 characters.
key_next_lap_about = Step through the move, lap by lap
# At most 21 characters.
key_next_puzzle = next puzzle
# At most 44 characters.
key_next_puzzle_about = Go on, or skip this one
# At most 21 characters.
key_note = note
# At most 44 characters.
key_note_about = Write a comment on this move
# At most 21 characters.
key_notes_and_lines = notes, side lines
# At most 21 characters.
key_offer_draw = offer a draw
# At most 44 characters.
key_offer_draw_about = End the game level, if both agree
# At most 21 characters.
key_other_line = other move
# At most 21 characters.
key_other_rules = rules that fit
# At most 44 characters.
key_other_rules_about = Read the moves under other rules
# At most 21 characters.
key_pause = pause
# At most 44 characters.
key_pause_about = Stop the clock, the bots or the autoplay
# At most 21 characters.
key_play_on = play on from here
# At most 44 characters.
key_play_on_about = A new game from this position
# At most 21 characters.
key_preview = preview
# At most 44 characters.
key_preview_about = Show or hide what each move would do
# At most 21 characters.
key_previous_lap = previous lap
# At most 44 characters.
key_previous_lap_about = At first, the board after the whole move
# At most 21 characters.
key_previous_puzzle = previous puzzle
# At most 44 characters.
key_previous_puzzle_about = Go back to the one before
# At most 21 characters.
key_promote = promote
# At most 44 characters.
key_promote_about = Make this side line the main line
# At most 21 characters.
key_recent_names = recent names
# At most 21 characters.
key_redo = redo
# At most 44 characters.
key_redo_about = Bring back what was undone
# At most 21 characters.
key_remove_stone = remove a stone
# At most 44 characters.
key_remove_stone_about = One fewer in the hole under the cursor
# At most 21 characters.
key_save = save
# At most 21 characters.
key_search = search
# At most 44 characters.
key_search_about = Find a game by name, board or result
# At most 21 characters.
key_send = send
# At most 44 characters.
key_send_about = Save or export as a file or a web page
# At most 21 characters.
key_set_up = set up
# At most 21 characters.
key_shorter_rows = shorter rows
# At most 44 characters.
key_shorter_rows_about = Two fewer holes in each row
# At most 21 characters.
key_show_all = show all
# At most 44 characters.
key_show_all_about = End the search
# At most 21 characters.
key_sit_down = join the game
# At most 21 characters.
key_start_clock = start your clock
# At most 21 characters.
key_start_of_game = go to the start
# At most 44 characters.
key_start_of_game_about = The position before the first move
# At most 21 characters.
key_stop_autoplay = stop
# At most 44 characters.
key_stop_autoplay_about = End the autoplay
# At most 21 characters.
key_stop_hosting = stop hosting
# At most 44 characters.
key_stop_hosting_about = Leave the game, which is saved
# At most 21 characters.
key_stop_trying = stop trying
# At most 44 characters.
key_stop_trying_about = Go back to stepping through the moves
# At most 21 characters.
key_stop_waiting = stop waiting
# At most 44 characters.
key_stop_waiting_about = Leave without a game
# At most 21 characters.
key_ten_back = ten moves back
# At most 44 characters.
key_ten_back_about = Jump towards the start
# At most 21 characters.
key_ten_on = ten moves on
# At most 44 characters.
key_ten_on_about = Jump towards the end
# At most 21 characters.
key_title = give a title
# At most 44 characters.
key_title_about = Name or rename this game
# At most 21 characters.
key_to_the_game = to the game
# At most 44 characters.
key_to_the_game_about = Go back to the game's own moves
# At most 21 characters.
key_try_another = try another
# At most 44 characters.
key_try_another_about = Look for a better move in its place
# At most 21 characters.
key_try_a_move = try a move
# At most 44 characters.
key_try_a_move_about = Play another move, as a side line
# At most 21 characters.
key_undo_change = undo
# At most 44 characters.
key_undo_change_about = Take your last change back
# At most 21 characters.
key_usual_start = the usual start
# At most 44 characters.
key_usual_start_about = Put every stone back in its place
# At most 21 characters.
key_who_moves = change who moves
# At most 44 characters.
key_who_moves_about = Give the turn to the other side
# At most 21 characters.
key_why = why
# At most 44 characters.
key_why_about = Play out the two moves, and compare them
# At most 21 characters.
key_withdraw = withdraw
# At most 44 characters.
key_withdraw_about = Take your offer back

## The name of a key, as it is printed on the keyboards of your readers.

# At most 5 characters.
keyboard_enter = Enter
# At most 5 characters.
keyboard_escape = Esc
keyboard_tab = Tab
keyboard_backspace = Backspace
# At most 5 characters.
keyboard_home = Home
# At most 5 characters.
keyboard_end = End
# At most 5 characters.
keyboard_page_up = PgUp
# At most 5 characters.
keyboard_page_down = PgDn
keyboard_control_u = Ctrl-U

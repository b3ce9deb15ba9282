### Web pages

## The replay in a web page, and an exported picture.

page_board = The board
page_graph = The winning chances through the game
page_stones = Stones
page_needs_scripts = To step through the game, open this page in a web browser.
page_how_to_step = Tap a move, swipe the board, or use the keys: ← → by move, ↑ ↓ by lap, [ ] by side line, Esc back to the game.
page_start = The start
page_move_before = The move before
page_lap_before = The lap before
page_next_lap = The next lap
page_next_move = The next move
page_end = The end of this line
# Leaves a side line, for the move of the game that it replaces.
page_move_played = The move played
page_after_move = After { $number }. { $hole }
# A narrow button that steps by one lap. At most 7 characters.
page_lap = lap
page_next_key_moment = Next key moment
page_better_move = The better move
page_lap_of = lap { $step } of { $steps }
page_side_line_heading = Side line: { $number }. { $side }, { $hole }
page_side_line_move = Side line: { $number }. { $side } plays { $hole }: { $summary }.
page_side_line_result = This side line would end the game. { $result }.

## How the game works, in a web page, for someone who has never seen it.

page_how_it_works = How the game works
page_in_brief = A game for two from Namibia. Sow stones round your own two rows, and capture your opponent's until they cannot move.
page_marks = The small arrows show the way round. A move starts in the dashed ring and ends in the gold one, and × marks what it captures.
page_in_this_game = Under these rules

## The printed sheet for a classroom, beside the rules.

sheet_set_up_heading = Setting up
sheet_set_up = Lay the board between you, with one player at each long side. You need { $stones } beans or small stones: put one on each grey dot.
sheet_join_pages = The board is on { $count } pages. Lay them end to end, in the order of the numbers.
sheet_endless_heading = A draw
sheet_endless = The game is drawn if the same position arises three times, or if you both agree.

## The first screen of the page that plays in a browser, and its form for a new game.

page_title = ǁHūs and Owela
# It is shown in every language at once, and must be plain text on one line.
page_cannot_start = The game cannot start here. Open this file in an up-to-date browser, such as Chrome, Firefox or Safari, with JavaScript on.
page_learn = Learn the rules, in ten minutes
page_learn_on = Go on learning the rules
page_learn_again = Learn the rules again
page_play_bot = Play a bot
page_play_here = Two people on this device
page_play_by_message = Play a friend by message
page_paste_a_game = Paste a game or a move
page_all_games = Show all { $count } games
# The name of a button, for a screen reader.
page_delete_game = Delete { $description }
page_bots_in_order = Your opponent, from the easiest to the hardest
page_about_here = Take turns on this device. You are South, and move first.
page_about_by_message = You move first, and send the game in any chat. Your friend opens it, moves, and sends it back.
page_your_name = Your name
page_friends_name = Your friend's name
page_not_stored = This browser stores nothing, so games are lost when the page closes. To keep one, use Share.

## A button in the page that plays. It is narrow: no word should have more than nine letters.

page_go_back = Back
page_undo = Undo
page_sow_again = Show again
page_share = Share
page_paste_reply = Paste reply
page_give_up = Give up
page_replay = Replay
page_key_moments = Key moments
page_previous = Previous
page_next = Next
page_skip = Skip
page_hint = Hint
page_try_again = Try again
page_open = Open
page_close = Close
page_cancel = Cancel
page_delete = Delete
page_send = Send
page_copy = Copy

## Beside the board in the page that plays.

page_your_move = Your move
page_how_to_move = Tap one of your holes with two stones or more, to see what it would do.
page_tap_again = Tap it again to sow.
page_press_enter = Press Enter to sow.
page_no_warnings = Between friends, the board does not warn of danger.
page_no_preview = In this step you do the counting.
page_thinking = { $player } is thinking…
page_new_to_the_game = New to the game? Learn it first
page_lesson_step = { $rules } · step { $step } of { $steps }
page_course_done = Now try a game against the first bot.
page_reviewing = Looking for the key moments…
page_worker_failed = The bot has stopped. Reload the page to go on.
page_no_replay = There is no replay, because { $problem }.

## Playing by message in the page that plays.

page_share_your_move = Now share your move with your friend.
page_await_reply = When the reply comes, open or paste it.
page_share_result = Share the game, so that your friend sees how it ended.
page_change_side = Wrong side? Play as { $player }
page_share_link = Send this link to your friend. They open it, or paste it into the game on their computer.
page_share_text = This text holds the whole game. Send it to your friend, who pastes it into this page or into the game on their computer.
page_copied = ✓ Copied. Paste it into your chat.
page_not_copied = This browser would not copy it. Select the text, and copy it yourself.
page_paste_here = Paste your friend's message or link here.
page_unreadable = That cannot be opened: { $problem }
page_too_long = it is too long for this page, so open it in the terminal
page_nothing_new = That message has no new move.
page_undo_to_go_on = That message plays on, but your game has ended. To play on too, press Undo, and open the message again.
page_other_history = That message's move { $number } is { $other_hole }, and yours is { $hole }. To follow it, undo to before that move, and open the message again.
page_other_game = That message has other rules or other players than your game, so nothing was played.

## A lesson's words in the page that plays, where the terminal's would speak of keys or of other marks.

lesson_sowing_1_task_page = You are South, and the lower two rows are yours. To move, you lift all the stones from one of your holes and sow them, one to a hole. Tap A1, at the bottom left, and then tap it again to sow.
lesson_sowing_1_praise_page = Three stones, one each into A2, A3 and A4. The last fell in an empty hole, which ends a move. The move began in the dashed ring, and ended in the gold one.
lesson_sowing_1_nudge_page = A1 is in row A and column 1, at the bottom left.
lesson_sowing_2_task_page = Stones follow the small arrows round your own two rows: right along row A, up, then left along row B. Sow the hole whose last stone falls in B5.
lesson_singles_1_task_page = You can only lift a hole with two or more stones. Single stones are drawn dim. Make the move that ends in A2.
lesson_laps_2_task_page = The board can count for you. Tap a hole once, and it shows the path, with each new count in gold. Find the move with four laps.
lesson_laps_2_praise_page = Four laps from one choice. In a game, the first tap always gives this preview.
lesson_laps_2_nudge_page = Tap each of your holes once, and read what it would do.
lesson_capturing_2_task_page = Your own landing hole must have stones too: in an empty hole the move simply ends. North has stones in C3 and C5, but only one of those columns can be captured. Capture it.
lesson_single_hole_2_task_page = Owela is a sister game. It has one different rule: a column is captured only if both of the opponent's holes have stones. This step is Owela. Find the capture.
lesson_single_hole_1_praise_page = That is called a single-hole capture. The × in C5 shows where North has just lost stones.
lesson_shield_2_task_page = Now defend. North threatens to play D1, land in C2 and capture your column 2. The board marks stones in danger with !. Find the move that leaves nothing to capture.
lesson_shield_2_praise_page = With B2 empty, your eight stones in A2 are shielded. Against a bot, ! marks every hole that one reply or another could capture after the move that you preview.
lesson_chains_2_nudge_page = Tap each of your holes once, and read what it would do.

### Errors

## Why the system could not read or write a file. It follows a colon, and has no full stop.

system_not_found = No such file or directory
system_permission_denied = Permission denied
system_disk_full = No space left on device
system_read_only = Read-only file system
system_is_a_folder = Is a directory
system_not_a_folder = Not a directory
system_error = { $problem } (os error { $number })

## Why a file could not be read or written. No capital and no full stop. Several of these may be
## joined by colons.

file_cannot_save = cannot save to { $path }
file_no_folder = cannot save to { $path }: there is no folder { $other_path }
file_is_a_folder = cannot save to { $path }: it is a folder, so add a file name
file_needs_force = { $path } is already there: choose another name, or add --force to replace it
file_page_too_long = the game has more than the { $limit } laps that a page can hold
file_read_only = the file is read-only
file_dangling_link = it is a link to { $path }, which is missing
file_too_large_to_write = it would be too large to be read again
file_not_ordinary = it is not an ordinary file
file_cannot_save_in = cannot save in { $path }
file_cannot_move = cannot move { $path }
file_cannot_delete = cannot delete { $path }
file_exists = it is already there
file_gone = the file is gone
file_setting_not_remembered = not remembered in { $path }
file_newer_format = it is in a newer format than this program reads: upgrade hus
file_references_unreadable = Games in files that you named are not listed: { $path }: { $problem }
file_progress_not_remembered = progress not remembered in { $path }

## What is wrong with a hole or a position that was typed. No capital and no full stop.

notation_not_a_hole = { $text } is not a hole: write a row A to D and a column, like B5
notation_no_side = the side to move, s or n, is missing
notation_side = the side to move is s or n, not { $text }
notation_moves_played = { $text } is not a number of moves
notation_rows = there must be 4 rows joined by /, not { $count }
notation_uneven_rows = the rows differ in length
notation_holes = a row has an even number of holes from 4 to 32, not { $count }
notation_stones = { $text } in { $hole } is not a number of stones
notation_too_many_stones = there can be at most { $limit } stones in all
notation_position = { $problem }; a position looks like "2,2,2,2/2,2,0,0/0,0,2,2/2,2,2,2 s"

## What is wrong with a value in a file. No capital and no full stop.

error_bad_value = { $key } cannot be { $text }: it must be { $accepted }
error_unknown_bot = { $text } is not a bot: the bots are random, greedy, level1 to level6 and best

## The values that a key of a file accepts. Each stands in the place of $accepted in
## error_bad_value.

accepted_holes = an even number from 4 to 32
accepted_filled_inner_holes = a number from 0 to the number of holes in a row
accepted_range = a number from { $lowest } to { $highest }
accepted_clock = the minutes each and the seconds added a move, like 5+3 or 0.5+0
accepted_clock_range = up to 1440 minutes and up to 3600 seconds a move, and not both 0
accepted_id = sixteen hexadecimal digits
accepted_score = the wins and draws so far, like "1-0-0"
accepted_whole_number = a whole number
accepted_number = a number
accepted_milliseconds = a time in milliseconds
accepted_seconds = seconds, like 150
accepted_list_of_seconds = seconds between spaces
accepted_open_score = the wins and draws of a series that is still open, like "1-0-0"

## How the text of a game was understood, when it was not plain.

notice_rules_from_title = Read as { $rules }, from the title.
notice_rules_despite_title = Read as { $rules }: the moves do not fit the rules in the title.
notice_rules_unknown = Found no rules in { $text }.
notice_players = Read { $text } as South and { $other_text } as North.
notice_win = Read { $text } on line { $line } as a win for { $side }.
notice_draw = Read { $text } on line { $line } as a draw.
notice_words_as_note = Kept words as notes, starting with { $text } on line { $line }.
notice_note_is_no_result = Kept { $text } as a note. A result stands on a line of its own.
notice_column_kept = Kept the column { $text } as notes.
notice_column_left_out = Left out the figures under { $text }.
notice_comments_left_out = Left out comment lines, starting with line { $line }.
notice_commands_left_out = Left out commands for other programs, starting with { $text }.
notice_key_left_out = Left out the key { $key }.

## What is wrong in a file or a pasted game. No capital and no full stop. Words that a file must
## have (moves, start, format, [rules], Title:, Rules:, South:, North, south, north, draw, Truce,
## and the examples in quotes) stay English.

error_on_line = line { $line }: { $problem }
error_may_be_title = { $problem } (if this line is a title, start it with Title:)
error_either_flags = { $list }, or { $last }
error_give_flags = give { $list }
error_would_fit = The moves would fit { $list }: try { $flags }
error_would_fit_clockwise = The moves would fit { $list }, sown clockwise: try { $flags }
error_would_fit_with_lift = With the lift, the moves would fit { $list }: try { $flags }
error_would_fit_with_both = With the lift, the moves would fit { $list }, sown clockwise: try { $flags }
error_board_sizes = 4×{ $lowest } to 4×{ $highest }
error_too_large = it is larger than the limit of { $limit } MiB
error_damaged_link = the link is damaged or cut short, so ask for it again
error_not_text = it is not a text file: save it as UTF-8
error_not_utf8 = this is not UTF-8 or UTF-16 text: save the file as UTF-8
error_list_too_long = its list is longer than the limit of { $limit } moves
error_too_many_tokens_in_game = it has more than the limit of { $limit } keys, values, signs and lines, apart from its moves
error_too_many_tokens = it has more than the limit of { $limit } keys, values, signs and lines
error_not_toml = { $problem }; each line should look like key = "value"
error_given_twice = { $key } is given twice: keep one
error_needs_single_value = { $key } takes a single value
error_nested_list = a list cannot hold lists or tables
error_needs_text_or_list = { $key } takes text or a list
error_needs_heading = { $key } must be a heading in square brackets
error_misspelt_key = unknown key { $key }: did you mean { $other_key }? The keys are { $list }
error_unknown_key = unknown key { $key }. The keys are { $list }
error_newer_format = this file is in format { $number }, which is newer than this program reads ({ $highest }): upgrade hus
error_bad_format = { $text } is not a format number: write format = { $number }
error_date_not_understood = the date { $text } is not understood: write it like 2026-12-25
error_date_ambiguous = the date { $text } could have the day or the month first: write it like 2026-12-25
error_date_not_in_calendar = the date { $text } is not in the calendar: write it like 2026-12-25
error_rule_outside_rules = { $key } belongs under a [rules] heading, after the moves
error_rules_under_other_heading = rules belong under [rules], not under { $key }
error_looks_like_a_rule = { $key } looks like { $other_key }, which belongs under [rules]
error_key_for_position = the key for a position is start, not { $key }
error_no_such_game =
    { $count ->
        [one] it holds one game, so there is no game { $number }
       *[other] it holds { $count } games, so there is no game { $number }
    }
error_several_games = it holds { $count } games
error_no_moves_key = it has no moves: write moves = "B5 C4 A3" above any [rules]
error_rules_in_doubt = the rules are in doubt, since the moves fit { $list } with different boards
error_row_lengths_differ = the rules say { $count } holes in a row, but the start position has { $other_count }
error_key_below_rules = { $key } must stand above the [rules] heading
error_may_be_two_games = these moves may begin another game: number the moves of each game, from 1.
error_illegal_move = move { $number } ({ $hole }) is illegal in { $rules }: { $problem }
error_illegal_move_in_side_line = move { $number } ({ $hole }) of a side line is illegal in { $rules }: { $problem }
error_messages_of_several_games = it has messages of { $count } games, so paste one at a time
error_too_many_moves = the game and its side lines are longer than the limit of { $limit } moves
error_nested_too_deeply = the side lines nest deeper than the limit of { $limit }
error_two_results = the result is given as { $text }, but also as { $key }
error_result_contradicted = the result is given as { $text }, but the moves say otherwise. { $result }
error_ending_not_reached = the result is given as { $text }, but the moves do not end in { $other_text }: are some missing?
error_hole_in_a_sentence = the hole in this message may be a move or only talk: write a move first and alone, and put talk in { "{" }braces{ "}" }
error_words_between_moves = these words may be a note or another game's title: put a note in { "{" }braces{ "}" }, or start the next game with 1.
error_result_between_games = this result may belong to the game above or the game below: put a blank line between it and the other game
error_too_many_games = it has more than the limit of { $limit } games
error_too_many_tags = it has more than the limit of { $limit } tags and lines of words in one place
error_no_moves = there are no moves in it: a game is a list like "B5 C4 A3"
error_tags_below_moves = tags stand above the moves
error_players_below_moves = the players stand above their game's moves
error_line_below_moves = this line must stand above the moves
error_moves_in_a_tag = the moves stand after the tags, not in one
error_misspelt_tag = unknown tag { $key }: did you mean { $other_key }?
error_rules_differ_from_above = these rules differ from those stated above: keep one
error_misplaced_side_line = a side line must follow the move that it replaces
error_side_line_not_closed = a side line is opened with ( and never closed with )
error_mark_without_move = { $key } must follow a move
error_tag_among_moves = a tag cannot stand among these moves
error_which_side = which side is { $text }? Write South or North in the result, or name the players above the moves, like "South: Ana"
error_score_and_words_differ = the score and the words name different winners: 1-0 is a win for South
error_move_after_result = { $hole } comes after the result
error_wrong_mover = { $hole } is { $side }'s hole, not { $text }'s
error_unknown_mover = { $hole } is { $side }'s hole, not { $text }'s (name a team above the moves, like "South: Ana, Cara")
error_bracket_closes_nothing = this ) closes nothing
error_numbering_skips = the numbering skips on line { $line }, at { $number }: are some moves missing?
error_numbering_starts_again = the numbering starts again on line { $line }, at { $number }: does another game begin there?
error_numbering_falls_behind = the numbering falls behind on line { $line }, at { $number }: is a line there twice, or one missing above?
error_may_be_note = { $problem } (a note goes in { "{" }braces{ "}" }, or after #)
error_at_move = move { $number }: { $problem }
error_in_side_line = in a side line: { $problem }
error_adjusted_but_not_how = the rules are said to be adjusted, but not how: state them, like [Truce "2"]
error_rules_not_understood = { $text } is not understood in these rules: write them like "Rules: owela 4x12, truce 2, with the lift"
error_rules_differ = these rules differ from each other: write them like "Rules: owela 4x12, truce 2, with the lift"
error_sheet_side_by_side = the sheet has blocks of moves side by side: put each block below the one before
error_cell_not_closed = a cell is opened with " and never closed
error_sheet_of_games = a sheet needs a row for each move or pair of moves, not one for each game
error_rules_in_a_column = rules stand above a sheet, not in a column
error_bad_result = the result is south, north or draw, not { $text }
error_note_not_closed = a note is opened with { "{" } and never closed with { "}" }

## A remark or an error from a command, such as hus replay. Commands and flags stay English.

command_own_rules_stand = The game has its own rules, { $rules }, so the rule options are not used.
command_notes_are_left_out = What your saved games add to this file is left out. To send that too, add --notes.
command_bad_extension = { $path } must end in .html, .svg, .txt, .pgn or .toml
command_move_needs_picture = --move is for a picture: write an .svg
command_export_needs_both = name the game and then the file to write, like hus export game.toml game.html
command_sheet_needs_page = --sheet is a web page to print: write an .html
command_move_out_of_range = --move cannot be { $number }: in this game it is from 0 to { $highest }
command_no_hosted_game = there is no unfinished hosted game: start one with "hus host", or name a saved game's file
command_no_unfinished_game = there is no unfinished game: start one with "hus play"
command_opening_needs_start = an opening is played from the usual start: leave out --position or --opening
command_holes_differ = --holes is { $count }, but the position has { $other_count } in a row: leave --holes out
file_cannot_read = cannot read { $path }
command_export_one_game = first give one a file of its own, with hus export --game N
command_leave_rules_out = a saved game has its own rules: leave the rule options out
command_choose_a_game = choose one with --game N
command_standard_input = standard input
command_takes_moves = { $path } is a file, and this command takes moves: open it with hus replay or hus review
command_opening_needs_nama = { $key } needs rows of 16 with 8 inner holes filled, not { $rules }: give --variant nama and no other size
command_no_saved_game = there is no saved game yet: name a file, or play a game
command_plain_needs_file = --plain reads its commands from standard input: name a file, or use --print
command_review_cancelled = the review was cancelled
command_instead_print = add --plain, --print or --json for text
command_instead_work = add --plain to work line by line
command_instead_list = "hus --plain" lists what works line by line
command_instead_play = add --plain to play line by line
command_needs_terminal = this needs a terminal to draw on: { $advice }

## What is wrong in the file that holds a player's progress. No capital and no full stop. The file's
## own words (south, north, won, drawn, lost, helped, no-threats, no-preview, played, better,
## position) stay English.

progress_bad_answers = { $key } takes a number of answers
progress_bad_points = { $key } takes a number of points
progress_bad_mistake = this mistake cannot be read: { $problem }
progress_bad_game = the game { $text } cannot be read: { $problem }
progress_game_incomplete = it needs a date, a bot, a side, a result, a variant and a row length
progress_game_too_long = only helped, no-threats or no-preview, and the game's id may follow the row length
progress_bad_side = the side is south or north
progress_bad_result = the result is won, drawn or lost
progress_bad_row_length = the row length is a number
progress_bad_date = a date looks like 2026-12-25
progress_bad_principle = { $text } is no principle
progress_bad_part = { $text } is no part of a mistake
progress_mistake_incomplete = it needs { $list }

## Why a game could not be hosted. No capital and no full stop. The host key is the file by which
## ssh knows this machine.

hosting_bad_address = { $text } is not an address and a port, like 0.0.0.0:4816 or [::]:4816
hosting_port_in_use = that port is in use: choose another, or 0 for any
hosting_foreign_address = that is not an address of this machine
hosting_cannot_listen = cannot listen on { $address }
hosting_cannot_save_key = cannot save a host key as { $path }
hosting_cannot_use_key = cannot use the host key { $path } (move it away, and a new one is made)
hosting_key_dangling = it is a link to nothing
hosting_key_not_openssh = it is not an OpenSSH private key
hosting_key_not_ed25519 = it is not an Ed25519 key
hosting_key_has_passphrase = it has a passphrase

## An outside program that was playing has failed, and so loses the game.

forfeit_not_started = { $player } forfeits: { $path } could not be started: { $problem }.
forfeit_ended_with_status = { $player } forfeits: it ended before saying { $key } ({ $problem }).
forfeit_ended = { $player } forfeits: it ended before saying { $key }.
forfeit_last_words = Its last words: { $text }
forfeit_silent = { $player } forfeits: it did not say { $key } within { $seconds } s.
forfeit_out_of_time = { $player } did not move before its time ran out.
forfeit_no_move = { $player } forfeits: it answered { $text }, which is no move.
forfeit_illegal = { $player } forfeits: it played an illegal move: { $problem }.
forfeit_undeclared = { $player } does not offer these rules: it has no option for { $list }, so it may play by others. If it can play them, add { $text } to its answer to ugi.

## What is wrong in a language file. No capital and no full stop.

language_fault_layout = { $text } cannot be read: write name = text, and start each further line of a text with a space, and not with [, * or a full stop after it
language_fault_braces = { $text } cannot be read: close every brace, and copy the names and signs in braces exactly from the English
language_fault_no_default = one of the forms needs a * before it, like *[other]
language_fault_too_long = this message has more than the limit of { $limit } bytes or { $count } brackets, or refers to itself
language_fault_unknown = hus has no message { $text }
language_fault_no_variables = this message has no variables, so it cannot use { $text }
language_fault_variable = this message has no variable { $text }, only { $list }
language_fault_reference = { $text } is not defined in this file, or has a fault: a variable needs a $ before its name
language_fault_unsupported = functions and numbers of more than nine digits cannot be used
language_fault_unusable = this message refers to another that needs other variables, or to an attribute that is not there
language_warning_left_out = { $key } leaves out { $text }
language_warning_form = { $key } has the form { $text }, which is never chosen: write a number, or { $list }
language_warning_too_long = { $key } has { $count } characters, and the screen has room for { $limit }
language_unknown = there is no language { $text }: choose { $list }, or write one with "hus language template CODE"
language_bad_code = { $text } cannot name a language: use up to 32 letters from a to z, digits, - and _, like naq, but not auto
language_faults =
    { $count ->
        [one] { $count } fault in { $path }
       *[other] { $count } faults in { $path }
    }
language_two_files = { $path } is a file for the same language: keep one
language_template_exists = { $path } is already there, and may hold your work: move it away first

## What hus language writes.

language_more_faults = Run "hus language check { $key }" to see every fault.
language_template_written = Written to { $path }. Translate it in a text editor, and then run: hus language check { $key }
language_part = { $title }: { $count } of { $all }
language_total = Translated: { $count } of { $all } messages, or { $percent }. The same as in English: { $other_count }. Missing: { $missing }.
language_falls_back = The missing messages are shown in { $title }.
language_no_file = the language { $key } has no file yet: write one with "hus language template { $key }"

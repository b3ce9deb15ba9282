### Line by line

## Line by line (hus --plain), as a screen reader speaks it. A word that the player is told to type
## (help, quit, board, words, side, game, moment, clue, hint, why, themes, theme, mistakes, count,
## practise, next, lesson, save) stays English.

plain_for_a_screen_reader = With a screen reader, type board words, and then help.
plain_board_is_off = The board is off. Type board to hear it.
plain_how_to_get_help = Type help at any time, or quit.
plain_how_to_choose_puzzles = Type themes for other kinds of puzzle, or help.
plain_how_to_review = To learn from this game, run: hus review --plain
plain_go_on = Press Enter.
plain_try_again = The stones are put back. Try again.
plain_after_the_puzzles = Type themes, mistakes or quit.
plain_reviewing = Reviewing.
plain_at_the_start = At the start.
plain_in_a_side_line = In a side line. Type game to leave it.
plain_in_the_game = In the game again.
plain_end_of_the_side_line = The side line ends here.
plain_how_to_view = Press Enter for each move. Type board to hear it, or help.
plain_how_to_learn = Type moment to go through them.
plain_after_a_moment = Type moment for the next.
plain_find_better = Type a better move, or clue, hint or why.
plain_no_key_moments = There are no key moments.
plain_too_late = That move came too late for the last game. If it is for this one, type it again.
plain_saved = Saved.
plain_side_line = A side line has { $hole } as move { $number }. Type side to enter it.
plain_choose_side_line = Type side { $count } for { $hole } as move { $number }.
plain_side_lines = There are { $count } side lines.
plain_your_move = Your move.
plain_lesson = Lesson { $number }. { $title }.
plain_step = Step { $number }.
# Spoken for the × in a board's size, as in "4 by 8".
plain_times_sign = by
plain_taken_back = Back to before move { $number }.
plain_yes = Yes.
plain_lesson_done = { $title }, done.
plain_rules_course_done = You know the rules. Type practise for a game against an easy bot, or next for the course on playing well.
plain_strategy_course_done = That was the last lesson. Type practise for a game, or quit.
plain_puzzle = Puzzle { $number }.
plain_puzzle_graded = Puzzle { $number }, grade { $grade }.
plain_puzzle_mistake = From a game of yours.
plain_puzzle_counting = Counting, question { $number }.
plain_choose_theme = Type theme and a number.
plain_found_moment = Found a key moment at move { $number }, { $hole }.
plain_moment = Moment { $count }, at move { $number }: { $description }
plain_unfinished = Unfinished.
plain_to_do_lesson = Run hus learn --plain, and type lesson { $number }.
plain_to_do_retry = Type mistakes.
plain_to_do_counting = Type count.
plain_unfinished_practice = A game is unfinished: { $pairing }. To go on with it, quit and run: hus resume --plain { $path }
plain_not_saved = Not saved: { $problem }. Type "save FILE" to save elsewhere.

## Line by line: the answer to the command language.

plain_language = The language is { $title }. To change it, type language and then { $list }.

## Line by line: a line of the help. Each word before a colon is a command that the player types,
## and stays English. So do the commands in a list, or after "type".

help_guide_intro = These work line by line, and each explains itself when you type help.
help_guide_board_words = In your first game, type board words, so that the board is read in sentences from then on.
help_guide_learn = hus learn --plain: start here. The rules, and then how to play well.
help_guide_practise = hus practise --plain: a game against a bot.
help_guide_play = hus play --plain: a game between two people.
help_guide_host = hus host --plain: a game with a friend at another machine.
help_guide_resume = hus resume --plain: your unfinished game.
help_guide_review = hus review --plain: where your latest game turned.
help_guide_replay = hus replay --plain: your latest game, move by move.
help_guide_puzzles = hus puzzles --plain: puzzles, and your own mistakes.
help_intro = Type a hole to sow it, like B5, or one of these.
help_clue = clue: a hint in steps: what to look for, then where, then the move. hint: the move at once. why: play it out.
help_undo = undo, redo: take a move back, or play it again. After a hint or an undo, the game does not count for your rating.
help_save = save FILE: keep the game in a new file, or write it as .txt, .html or .svg. It is saved anyway, after every move.
help_copy = copy: the game as one line, to send to a friend. Paste their answer here to play their move.
help_resign = resign: give up.
help_draw = draw: offer one.
help_accept = accept, decline: answer an offer of a draw, or take the win when a bot has offered to resign.
help_clock = clock: both times. pause, go: stop the clock, and start it again.
help_task = task: hear it again.
help_answer = hint: the answer.
help_steps = next, back: another step.
help_lessons = lessons: list them. lesson 3: go to one.
help_practise = practise: play a game against a bot.
help_puzzle_clue = clue: a hint in steps. hint: the answer. why: play out your try and the answer.
help_puzzle_undo = undo: take your move back.
help_puzzles = next, back: another puzzle. puzzle 57: that one.
help_themes = themes: list them. theme 3: go to one.
help_count = mistakes: puzzles from your own games. count: say where moves end.
help_to_do = todo: what to learn next, from your own mistakes.
help_viewer_intro = Press Enter for the next move, or type one of these.
help_step = next, back, start, end. go 12: to that move.
help_side = side: enter a side line, where one is mentioned. side 2: the second. game: leave it.
help_viewer_clue = clue: a hint in steps. hint: the best move here.
help_review = review: judge the moves, and list the key moments.
help_moment = moment: the next key moment, where you type a better move. moment 2: that one.
help_why = why: play out a bad move and the better one.
help_name = name Ben: give your name.
help_hosted_undo = undo: ask to take your last move back.
help_rematch = draw: offer one. rematch: offer one, or the next game of a series.
help_hosted_hint = hint: ask for hints, and once you both agree, suggest a move.
help_hosted_accept = accept, decline: answer an offer. withdraw: take yours back.
help_hosted_resign = resign: give up.
help_hosted_clock = clock: both times. pause: ask to stop it. go: start yours.
help_hosted_review = review: go through the game, once it is over.
help_host = The host can also type invitation, for the lines to send, save FILE, and claim, if the guest stays away.
help_watcher_intro = You are watching, and are told each move.
help_watcher_clock = clock: both times.
help_ask = You can ask for: board, mine, row A, column 5, hole B5, moves, captures, threats, preview, last, rules.
help_repeat = repeat: hear that again. questions: more about these, and others. quit: leave.
help_board = board. mine: your two rows. row A. column 5. hole B5. score.
help_row = A full row is read as its counts, from column 1.
help_moves = moves: the playable holes.
help_captures = captures: those on offer.
help_threats = threats: what the other side could capture. threats B5: after that move.
help_preview = preview: every move in brief. preview B5: that one, lap by lap.
help_after = after B5: your rows after that move. aims B5: the holes that it leaves aimed.
help_kept_back = Some lessons and puzzles keep these back, for you to count.
help_last = last: the last two moves. last 6: more. laps: the last move, lap by lap.
help_rules = rules. rules all: with the variants. story.
help_board_style = board off: give the board only on request. board words, or board grid: whenever it changes.
help_language = language: say which language this is. language de: change it.

## The answer to the command clock. $first and $second are each one of the messages that follow.

clock_time_you = you { $time }
clock_time_you_short = you { $time } and short of time
clock_time = { $player } { $time }
clock_time_short = { $player } { $time } and short of time
clock_both_times = Clock: { $first }, { $second }.

## Line by line: the answer to a question about the board, as a screen reader speaks it.

answer_no_move_yet = No move has been played yet.
answer_empty = empty
answer_in_every_hole = { $stones } in every hole
answer_row = Row { $row }: { $contents }.
answer_from_column = From column { $column }: { $list }
answer_stones_in = { $stones } in { $hole }
answer_column = Column { $column }: { $contents }.
answer_hole_empty = { $hole } is empty.
answer_hole =
    { $stones ->
        [one] { $stones } stone in { $hole }.
       *[other] { $stones } stones in { $hole }.
    }
answer_playable = Playable: { $list }.
answer_nothing_playable = No hole is playable.
answer_score =
    { $stones ->
        [one] South has { $stones } stone, and North { $count }.
       *[other] South has { $stones } stones, and North { $count }.
    }
answer_this_game = This game is { $title }, with { $count } columns.
answer_more_laps =
    { $laps ->
        [one] And { $laps } lap after that
       *[other] And { $laps } laps after that
    }
answer_rows_after = After { $hole }: { $description }
answer_no_capture = No capture is on offer.
answer_safe = Safe: { $holes }.
answer_losing = Losing the game: { $holes }.
answer_giving_up = Giving up { $stones }: { $holes }.
answer_aim = { $hole } at { $landing }
answer_nothing_aimed = Aimed after { $hole }: nothing.
answer_aimed = Aimed after { $hole }: { $list }.
answer_wins = { $hole } wins.
answer_takes_and_wins = { $hole } takes { $stones } from { $columns }, and wins.
answer_takes = { $hole } takes { $stones } from { $columns }.
answer_takes_safely = { $hole } takes { $stones } from { $columns }, and is safe.
answer_takes_and_loses = { $hole } takes { $stones } from { $columns }, and loses the game.
answer_takes_and_gives = { $hole } takes { $stones } from { $columns }, and gives up { $given }.
answer_in_danger =
    { $count ->
        [one] In danger: column { $list }.
       *[other] In danger: columns { $list }.
    }

## Line by line: two paragraphs of the page of rules, made exact for the game being played.

the_rules_move_anticlockwise = Lift all the stones from one of your holes that holds two or more. Sow them one to a hole, anticlockwise, round your own two rows. That is one lap. What happens next depends on where its last stone fell:
the_rules_move_clockwise = Lift all the stones from one of your holes that holds two or more. Sow them one to a hole, clockwise, round your own two rows. That is one lap. What happens next depends on where its last stone fell:
the_rules_move_captures_no_lift = 2. In an inner hole with stones, opposite an inner hole with stones: you capture both of your opponent's holes in that column, and sow those stones on from the next hole. Your own stones stay where you landed.
the_rules_move_captures_lift = 2. In an inner hole with stones, opposite an inner hole with stones: you capture both of your opponent's holes in that column, and sow those stones on from the next hole. Lift your own stones where you landed, and sow them too.
the_rules_move_captures_full_no_lift = 2. In an inner hole with stones, opposite two holes that both have stones: you capture both of your opponent's holes in that column, and sow those stones on from the next hole. Your own stones stay where you landed.
the_rules_move_captures_full_lift = 2. In an inner hole with stones, opposite two holes that both have stones: you capture both of your opponent's holes in that column, and sow those stones on from the next hole. Lift your own stones where you landed, and sow them too.

## Line by line, in a game between two machines. The words to type (name, quit, next, review,
## rematch, go, claim, accept, decline) stay English.

plain_how_to_give_a_name = To give your name, type name and then your name.
plain_no_name_given = Type your name after the word, like name Ben.
plain_how_to_leave_the_review = Type quit to go back to the game.
plain_last_message = The message for the finished game:
plain_back_at_the_game = Back at the game.
plain_only_for_the_host = That is only for the host. You get the game's text when you leave.
plain_guest_not_joined = The guest has not joined yet.
plain_after_series_game = Type next for the next game, or review, or quit.
plain_after_hosted_game = Type rematch, review or quit.
plain_clock_paused = The clock is paused. Type go, or a move.
plain_your_clock_stopped = Your clock is stopped. Type go, or a move.
plain_other_game = That is another game, so nothing was played. Give it in its own game, or in a new one.
plain_how_to_claim = Type claim to take the win, or quit to keep the game for another day.
plain_how_to_take_the_win = Type accept to take the win, or play it out.
plain_player_to_answer = { $player }, type accept or decline.
plain_how_to_answer = Type accept or decline.

## Line by line: why a typed line was refused. The words to type (save, grid, words, off, help) stay
## English.

input_too_long = No: that line is too long.
input_hints_are_off = No: hints are off between two people, unless the settings allow them.
input_no_file_name = No: save needs a file name.
input_file_exists = No: that file is already there, so give another name.
input_no_such_row = No: the rows are A, B, C and D, and the columns have numbers.
input_no_such_style = No: the board can be grid, words or off.
input_gives_it_away = No: that would give the answer away, so count it out.
input_nothing_further = No: there is nothing after this.
input_nothing_earlier = No: there is nothing before this.
input_no_move_wanted = No: a move can be tried only while a key moment is open.
input_no_side_line = No: no side line starts here.
input_nothing_to_compare = No: there are no two moves to compare here.
input_no_hint_here = No: there are no hints in the drill, so count it out.
input_not_understood = No: that is not a hole, like B5, or a command. Type help for the commands.
input_nothing_to_undo = No: there is no move to take back.
input_nothing_to_redo = No: there is no move to play again.
input_not_your_turn = No: it is not your turn.
input_no_offer = No: there is no offer.
input_failed = No: { $problem }.
input_refused = No. { $reason }
input_column = No: give a column from { $lowest } to { $highest }.
input_moves = No: give a number of moves from { $lowest } to { $highest }.
input_move = No: give a move from { $lowest } to { $highest }.
input_lesson = No: give a lesson from { $lowest } to { $highest }.
input_theme = No: give a theme from { $lowest } to { $highest }.
input_puzzle = No: give a puzzle from { $lowest } to { $highest }.
input_moment = No: give a moment from { $lowest } to { $highest }.
input_side_line = No: give a side line from { $lowest } to { $highest }.

## What hus analyse and hus review --print write.

report_analysis =
    { $moves ->
        [one] { $rules }: { $side } to move, searched { $moves } move deep.
       *[other] { $rules }: { $side } to move, searched { $moves } moves deep.
    }
report_whose_chance = The chance is { $side }'s between ordinary players. The score and proofs assume best play.
# The heading of a column. At most 4 characters.
report_move = Move
# The heading of a column. At most 6 characters.
report_chance = Chance
# The heading of a column. At most 5 characters.
report_score = Score
# The heading of a column. At most 11 characters.
report_proved = Proved
# The heading of the column with the expected moves.
report_line = Line
report_game_over = { $rules }: The game is over. { $result }
report_your_chance = Your chance
report_players_chance = { $player }'s chance

### Practice and puzzles

## The screen for practice against the bots, which stand on a ladder from weakest to strongest.

practice_title = Practise against a bot
practice_opponent = Opponent
practice_your_side = Your side
practice_resume = Resume
practice_to_do = To do
practice_winning_side = the side that wins this start with perfect play
practice_opening_is_played = the first moves are played for you both
practice_no_rating_yet = Your first game gives you a rating.
practice_looking_for_mistakes = Looking through your games…
practice_just_play = Play a game. What you miss in it will be here.
practice_planned_game = You play { $side } against { $bot }, on { $rules }
practice_unfinished_game =
    { $moves ->
        [one] { $pairing }, after { $moves } move
       *[other] { $pairing }, after { $moves } moves
    }
practice_next_game = You play { $side } against { $bot }
practice_by_turns = by turns, now { $side }
practice_score = { $won } won, { $lost } lost
practice_score_with_draws = { $won } won, { $lost } lost, { $drawn } drawn
practice_rating =
    { $games ->
        [one] Your rating is { $rating }, after { $games } game.
       *[other] Your rating is { $rating }, after { $games } games.
    }
practice_won = ✓ won
practice_won_threats_off = ✓ won, threats off
practice_won_preview_off = ✓ won, preview off
to_do_retry =
    { $count ->
        [one] Retry a mistake from your games
       *[other] Retry { $count } mistakes from your games
    }
to_do_lesson = Take the lesson “{ $title }”
to_do_counting = Count where moves end, as on a wooden board

## The line under the practice screen. At most 80 characters.

practice_how_to_climb = Each game without hints or take-backs moves your rating.
practice_about_side = You change sides after each game, unless the start is lost for one of them.
practice_about_resume = This game is unfinished. Enter goes on with it.
practice_lost_seat = { $side } is a proved loss from the usual start: you need the bot to slip.
practice_uncounted_small_board = A game on fewer than { $count } holes does not count for the ladder.
practice_uncounted_helped = A game with a hint, the analysis or a take-back does not count for the ladder.
to_do_lesson_about =
    { $count ->
        [one] It would have saved you { $count } mistake in your own games.
       *[other] It would have saved you { $count } mistakes in your own games.
    }
to_do_retry_about_lesson = Most often the answer was “{ $title }”.
to_do_retry_about = Find the moves that you missed.
to_do_counting_about = No mistakes are waiting. Learn to do without the preview.

## After a practice game. Up to four of these share two lines, so keep them very short.

# At most 24 characters.
rating_provisional = It is still provisional.
rating_scored_before = This game has ended before, and only that result is scored.
# At most 38 characters.
rating_rose = Your rating rose from { $old } to { $new }.
# At most 38 characters.
rating_fell = Your rating fell from { $old } to { $new }.
# At most 38 characters.
rating_stays = Your rating stays at { $rating }.
# At most 38 characters.
rating_first = Your first rating is { $rating }.
# At most 40 characters.
rating_first_win = Your first win over { $bot }!
# At most 40 characters.
rating_win_threats_off = You beat { $bot } with the threats off!
# At most 40 characters.
rating_win_preview_off = You beat { $bot } with the preview off!
# At most 44 characters.
rating_next_on_holes = Next is { $bot } ({ $rating }), on { $count } holes.
rating_next = Next is { $bot } ({ $rating }).

## When practice starts, and an earlier game was left unfinished.

practice_left_unfinished = A game is unfinished: { $pairing }. Practise, in the menu, offers it.

## The screen that lists the kinds of puzzle.

puzzles_title = Puzzles
puzzles_from_games = One best move, in a level or losing game
puzzles_finishing = Finishing off
puzzles_for_a_wooden_board = For a wooden board
puzzles_gathering = Looking through your games for mistakes…
puzzles_mixed = A mix
puzzles_mistakes = My mistakes
puzzles_counting = Counting
puzzles_big_capture = The big capture
puzzles_defence = The only defence
puzzles_decline = Decline the bait
puzzles_double_threat = The double threat
puzzles_win_in = Win in { $moves }
puzzles_about_mixed = The four themes in turn. They get harder as you solve them, and easier when you miss.
puzzles_about_mistakes = The key moments of your own finished games. Those that you miss come back.
puzzles_about_counting = A short drill: say where a move ends, without the preview.
puzzles_about_big_capture = Count the laps yourself, without the preview.
puzzles_about_defence = Your stones are under attack, and just one move saves them.
puzzles_about_decline = A capture is on offer, and it costs more than it takes.
puzzles_about_double_threat = Prepare two captures at once.
puzzles_about_grade = You are at grade { $grade } of { $all }.
puzzles_about_win_in = Just one first move wins that fast against the best defence.
puzzles_progress_no_mistakes = from your games
puzzles_progress_mistakes = { $count } to learn
puzzles_progress_no_counts = where a move ends
puzzles_progress_counted = { $count } counted right
puzzles_progress_solved = { $count } of { $all } solved
puzzles_no_mistakes_today = No more mistakes for today. Those that you missed come back tomorrow.
puzzles_no_mistakes_yet = No mistakes yet. Finish a game, and its key moments will be here.
puzzles_no_mistakes_left = No mistakes are left in the games looked at. Play another game.
puzzles_last_mistakes = That was the last. Open My mistakes again for those missed, and older games.
puzzles_last_counting = That was the drill. Now try a game with the preview off.
puzzles_last_other = That was the last puzzle of its kind.

## The title and the task of a puzzle. The player is South, except in their own mistakes.

puzzle_title_win = Puzzle { $number } · { $rules } · win in { $moves }
puzzle_title_best = Puzzle { $number } · { $rules } · grade { $grade } of { $all }
puzzle_title_mistake = My mistakes · { $rules }
puzzle_title_counting = Counting · { $number } of { $all }
puzzle_rule_full_columns = Here only full columns are captured.
puzzle_rule_lift = A capture lifts your own stones too.
puzzle_task_win_now = Win now: leave North no hole with two stones.
puzzle_task_win = South to play, and win in { $moves } moves whatever North does.
puzzle_task_mistake = As { $side }, you played { $hole } here. Find a better move.
puzzle_task_counting = Which hole does the move { $hole } end in?
puzzle_task_big_capture = Find the move that captures the most.
puzzle_task_defence = Find the only defence.
puzzle_task_decline = The capture on offer is bait. Find the best quiet move.
puzzle_task_double_threat = Find the move that prepares two captures of four or more, in different columns.
puzzle_task_threat = North threatens to capture { $stones } from { $columns } with { $reply }. Find the only defence.
puzzle_tip_one_lap = Count one hole for each stone, starting at the next: along row A, and back along row B.
puzzle_tip_relay = If the last stone lands on stones, lift them all, that one too, and count on.
puzzle_tip_one_more = A lap always has one stone more than the hole held before you landed in it.
puzzle_tip_passed = Every hole that you pass gains a stone, and every hole that you lift is empty.
puzzle_tip_landing = Think only of where each lap lands, and of what that hole then holds.
puzzle_tip_capture = This move captures. The stones taken from North are sown on from the next hole.

## What a puzzle says after a move.

puzzle_does_not_count = Only a first try without a hint is ticked off.
puzzle_thinking = Thinking…
puzzle_right_so_far = Right so far. Now win in { $moves } moves.
puzzle_no_win = North could still move, so that did not win.
puzzle_no_win_in =
    { $moves ->
        [one] After that reply there is no win in { $moves } more move.
       *[other] After that reply there is no win in { $moves } more moves.
    }
puzzle_solved_no_move = ✓ Solved: North has no move left.
puzzle_solved_any_move = ✓ Solved: from here, any move wins.
puzzle_won_with_hint = Won, with a hint. Solve it alone another time for it to count.
puzzle_solved = ✓ Solved: { $hole }.
puzzle_found = Yes, { $hole }.
puzzle_comes_back = It will come back.
# One item in the $list of the next two messages: a lap's stones, and where the last one falls.
puzzle_count_lap = { $stones } to { $landing }
puzzle_count_right = ✓ Yes, { $last }. { $hole } sows { $list }, which was empty.
puzzle_count_wrong = No, not { $other_hole }. { $hole } sows { $list }, which was empty.
puzzle_wrong_played = That is the move that you played. { $reason }
puzzle_wrong_captures_nothing = { $hole } captures nothing, but you can.
puzzle_wrong_captures_too_few = { $hole } captures { $stones }, but you can take more.
puzzle_wrong_threatens_nothing = { $hole } threatens nothing.
puzzle_wrong_threatens_too_little = { $hole } threatens { $stones }, but not two captures of four or more in different columns.

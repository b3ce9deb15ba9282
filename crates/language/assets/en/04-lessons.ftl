### The first lessons

## The Learn screen, which lists the lessons.

learn_title = Learn
learn_story = The story
learn_about_story = The cows, the click and the myth.
learn_rules = The rules on a page
learn_about_rules = With the variants, and where the game comes from.
learn_done = ✓ done
learn_course_rules = The rules, in ten minutes
learn_course_strategy = Playing well, in twenty

## What the screen says during a lesson.

lesson_right = ✓ Yes.
lesson_title = Lesson { $number } of { $all } · { $title } · step { $step } of { $steps }
lesson_rules_course_done = You know the rules. Play a game or two, then go back to Learn to play well.
lesson_strategy_course_done = That was the last lesson. In a game, press t to see the threats.
lesson_hint = Play { $hole }.

## The lesson "Sowing". In each step the learner reads a task, and then the praise for the right
## move or a nudge after a wrong one. A message that ends in _plain is for a screen reader, and the
## words to type in it (preview, column, threats, captures, aims) stay English.

# The title. At most 34 characters.
lesson_sowing = Sowing
lesson_sowing_1_task = You are South, and the stones in the lower two rows are your cows. To move, you lift all the stones from one of your holes and sow them, one to a hole. Press Enter to sow A1 (row A, column 1).
lesson_sowing_1_task_plain = This board has six columns and four rows. You are South, and own the nearer two: row A, and row B beyond it. The stones in them are your cows. To move, you lift all the stones from one of your holes and sow them, one to a hole. Type A1 to sow row A, column 1.
lesson_sowing_1_praise = Three stones, one each into A2, A3 and A4. The last fell in an empty hole, which ends a move. The dotted line shows where the move went.
lesson_sowing_1_praise_plain = Three stones, one each into A2, A3 and A4. The last fell in an empty hole, which ends a move.
lesson_sowing_1_nudge = A1 is at the bottom left. Pick it with the arrow keys, or click it.
lesson_sowing_1_nudge_plain = Type A1.
lesson_sowing_2_task = Stones travel anticlockwise round your own two rows: right along row A, up, then left along row B. Which hole's last stone falls in B5? Pick it with the arrow keys and press Enter.
lesson_sowing_2_task_plain = Stones travel round your own two rows: A1 up to A6, across to B6, and back down to B1. Which hole's last stone falls in B5?
lesson_sowing_2_praise = A6, then round the corner to B6 and B5. You never sow into your opponent's rows.
lesson_sowing_2_nudge = Count along from each hole, one stone to a hole, turning up at the right-hand end.
lesson_sowing_2_nudge_plain = Count on from each hole. After A6 comes B6, and then B5.

## The lesson "Single stones cannot move". In each step the learner reads a task, and then the
## praise for the right move or a nudge after a wrong one. A message that ends in _plain is for a
## screen reader, and the words to type in it (preview, column, threats, captures, aims) stay
## English.

# The title. At most 34 characters.
lesson_singles = Single stones cannot move
lesson_singles_1_task = You can only lift a hole with two or more stones. Single stones are drawn dim, and the arrows pass over them. Make the move that ends in A2.
lesson_singles_1_task_plain = You can only lift a hole with two or more stones. After B1 comes A1. Make the move that ends in A2.
lesson_singles_1_praise = B1, down to A1, then A2: your two rows are one ring. Those three stones are singles now, and stuck until more join them.
lesson_singles_1_nudge = Row B runs to the left, and then down into row A.
lesson_singles_1_nudge_plain = Row B counts down to B1. Then come A1 and A2.

## The lesson "Laps". In each step the learner reads a task, and then the praise for the right move
## or a nudge after a wrong one. A message that ends in _plain is for a screen reader, and the words
## to type in it (preview, column, threats, captures, aims) stay English.

# The title. At most 34 characters.
lesson_laps = Laps
lesson_laps_1_task = If your last stone falls in a hole that already has stones, you lift them all and sow on. Each handful is a lap. Find the move with two laps.
lesson_laps_1_praise = The last stone joined the single in A3, so both were lifted and sown on. A move ends only in an empty hole.
lesson_laps_1_nudge = Look for a hole whose last stone lands on another stone.
lesson_laps_2_task = The board can count for you. For the hole under the cursor, it draws the path and shows each count that would change; + goes through it lap by lap. Find the move with four laps.
lesson_laps_2_task_plain = The program can count for you: type preview and a hole, like preview A3, to hear its laps. Find the move with four laps. A fuller row is read as its counts, from column 1.
lesson_laps_2_praise = Four laps from one choice. In a game this preview is always there, unless you switch it off.
lesson_laps_2_praise_plain = Four laps from one choice. You may preview in any game.
lesson_laps_2_nudge = Move the cursor from hole to hole, and read the line under the board.
lesson_laps_2_nudge_plain = Type preview alone, to hear every move in brief.

## The lesson "Capturing a column". In each step the learner reads a task, and then the praise for
## the right move or a nudge after a wrong one. A message that ends in _plain is for a screen
## reader, and the words to type in it (preview, column, threats, captures, aims) stay English.

# The title. At most 34 characters.
lesson_capturing = Capturing a column
lesson_capturing_1_task = Rows B and C are the inner rows. Land your last stone in an inner hole of yours that has stones, opposite an inner hole of North's that has stones, and you capture North's whole column. Capture column 5.
lesson_capturing_1_task_plain = North owns rows C and D. B and C are the inner rows: B5 is opposite C5, with D5 behind that. Land your last stone in an inner hole that has stones, opposite an inner hole that has stones, and you capture North's whole column. Capture column 5. Type column 5 to hear it.
lesson_capturing_1_praise = You took both C5 and D5 and sowed them on from the next hole. Your own stones in B5 stayed. Captured stones are yours now: none ever leaves the board.
lesson_capturing_1_nudge = You need a last stone in B5.
lesson_capturing_2_task = Your own landing hole must have stones too: in an empty hole the move simply ends. Two of North's columns are open, but only one can be captured.
lesson_capturing_2_praise = B3 had a stone, so landing there captured column 3. B5 was empty, so landing there captures nothing.
lesson_capturing_2_nudge = Which of your inner holes has a stone and faces North's stones?

## The lesson "Half-empty columns, and Owela". In each step the learner reads a task, and then the
## praise for the right move or a nudge after a wrong one. A message that ends in _plain is for a
## screen reader, and the words to type in it (preview, column, threats, captures, aims) stay
## English.

# The title. At most 34 characters.
lesson_single_hole = Half-empty columns, and Owela
lesson_single_hole_1_task = In ǁHūs, an inner hole can be captured even when the outer hole behind it is empty. Take the three stones in C5.
lesson_single_hole_1_praise = That is called a single-hole capture. The dashes in C5 show where North has just lost stones.
lesson_single_hole_1_praise_plain = That is called a single-hole capture.
lesson_single_hole_1_nudge = You need a last stone in B5.
lesson_single_hole_2_task = Owela is the same game, but for two stones fewer on each side at the start, and one rule: it captures only when both of the opponent's holes have stones. This is Owela. Find the capture.
lesson_single_hole_2_praise = Column 2 had stones in both holes. C5 was safe, because D5 behind it is empty.
lesson_single_hole_2_nudge = Look for a column with stones in both row C and row D.

## The lesson "An empty hole is a shield". In each step the learner reads a task, and then the
## praise for the right move or a nudge after a wrong one. A message that ends in _plain is for a
## screen reader, and the words to type in it (preview, column, threats, captures, aims) stay
## English.

# The title. At most 34 characters.
lesson_shield = An empty hole is a shield
lesson_shield_1_task = Stones in an outer hole are safe while the inner hole in front of them is empty. The nine in D5 are tempting, but find what can really be captured.
lesson_shield_1_praise = Only two, but the nine could not be touched: C5 is empty.
lesson_shield_1_nudge = North's inner hole must have stones.
lesson_shield_2_task = Now defend. North threatens to play D1, land in C2 and capture your column 2. The board marks stones in danger with ! (in a game, press t). Find the move that leaves nothing to capture.
lesson_shield_2_task_plain = Now defend. North threatens to play D1, land in C2 and capture your column 2. Find the move that leaves nothing to capture.
lesson_shield_2_praise = With B2 empty, your eight stones in A2 are shielded. In a game the ! marks look ahead: they show what would be in danger after the move under the cursor.
lesson_shield_2_praise_plain = With B2 empty, your eight stones in A2 are shielded. In a game, type threats to hear what is in danger.
lesson_shield_2_nudge = Empty the inner hole that is under attack.

## The lesson "Chains of captures". In each step the learner reads a task, and then the praise for
## the right move or a nudge after a wrong one. A message that ends in _plain is for a screen
## reader, and the words to type in it (preview, column, threats, captures, aims) stay English.

# The title. At most 34 characters.
lesson_chains = Chains of captures
lesson_chains_1_task = Captured stones are sown like any other lap, so their last stone can capture again. Find the move that captures twice.
lesson_chains_1_praise = The three stones from column 5 reached exactly to B2, and captured column 2.
lesson_chains_1_nudge = Start by capturing column 5.
lesson_chains_2_task = Long chains are hard to see, even for good players. Use the preview, in which × marks what would be captured, to find the move that captures 7.
lesson_chains_2_task_plain = Long chains are hard to see, even for good players. Type captures to hear every capture on offer, and play the one that takes 7.
lesson_chains_2_praise = Three captures, from a hole at the far end of the board. Look at every hole before you choose.
lesson_chains_2_nudge = Move the cursor from hole to hole, and read the line under the board.
lesson_chains_2_nudge_plain = Type preview alone, to hear every move in brief.

## The lesson "Winning". In each step the learner reads a task, and then the praise for the right
## move or a nudge after a wrong one. A message that ends in _plain is for a screen reader, and the
## words to type in it (preview, column, threats, captures, aims) stay English.

# The title. At most 34 characters.
lesson_winning = Winning
lesson_winning_1_task = A player who cannot move has lost. You need not take every stone: just leave North nothing but singles. Win in one move.
lesson_winning_1_praise = North has stones left, but no hole with two. Those are all the rules.
lesson_winning_1_nudge = North can only move D3. Capture that column.

## Why a move tried in a lesson or a puzzle was wrong.

wrong_allows_capture = After { $hole }, { $side } plays { $reply } and captures { $stones } from { $columns }.
wrong_allows_win = After { $hole }, { $side } plays { $reply } and wins.
wrong_not_yet = Not yet. { $reason }
wrong_hole = That was { $hole }.
wrong_ends_elsewhere = { $hole } ends in { $last }, not { $target }.
wrong_too_few_laps =
    { $laps ->
        [one] { $hole } ends after { $laps } lap, because { $last } was empty.
       *[other] { $hole } ends after { $laps } laps, because { $last } was empty.
    }
wrong_captures_too_few = { $hole } captures { $stones } from { $columns }, but you can take { $count }.
wrong_ends_in_empty_hole = { $hole } captures nothing: it ends in { $last }, which was empty.
wrong_nothing_opposite = { $hole } captures nothing: it lands in { $landing }, but { $inner } opposite is empty.
wrong_outer_hole_empty = { $hole } captures nothing: it lands in { $landing }, but { $outer } is empty, and Owela needs both holes.
wrong_opponent_can_move = After { $hole }, North can still play { $reply }.
wrong_captures = { $hole } captures { $count }.
wrong_gives_up = { $hole } gives up { $count }.
wrong_few_filled =
    { $count ->
        [one] { $hole } leaves { $count } inner hole filled and safe.
       *[other] { $hole } leaves { $count } inner holes filled and safe.
    }
wrong_piled_up =
    { $count ->
        [one] { $hole } leaves { $count } stone in row B beyond two to a hole.
       *[other] { $hole } leaves { $count } stones in row B beyond two to a hole.
    }
wrong_few_playable =
    { $count ->
        [one] { $hole } leaves { $count } playable hole in row A.
       *[other] { $hole } leaves { $count } playable holes in row A.
    }
wrong_few_aimed =
    { $count ->
        [one] { $hole } leaves { $count } hole aimed.
       *[other] { $hole } leaves { $count } holes aimed.
    }
# Follows one of the six messages above, and $count counts the same thing as there.
wrong_best_makes_it = The best move makes that { $count }.

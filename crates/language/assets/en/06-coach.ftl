### The coach and the second course

## A hint comes in three steps: what to look for, where, and the move. $advice is made of the
## messages that follow.

hint_first = Hint 1 of 3: { $advice }
hint_second = Hint 2 of 3: { $advice }
hint_third = Hint: { $advice }

## The first step of a hint: what to look for.

hint_what_win_at_once = Look for a move that leaves { $opponent } nothing to play.
hint_what_win = You can win in { $moves } moves. Count the holes that { $opponent } can play.
hint_what_chain = Follow every lap: one capture can lead to the next.
hint_what_double_threat = Look for a move that leaves two holes aimed at different columns.
hint_what_defend = Empty the attacked inner hole, or move the stones behind it.
hint_what_only_move = You have only one move.
hint_what_level = No move stands out here.
hint_what_near_win = A win is near. Count the holes that { $opponent } can play.
hint_what_keep_moves = You are running out of moves. Keep holes playable.
hint_what_capture = Look for a capture.
hint_what_prepare = Look for a move that prepares a capture for a later turn.
hint_what_reply = Look at what { $opponent } could capture after your move.
hint_what_prepared_capture = Look past the reply: { $opponent } can prepare a big capture.
hint_what_threat = Look past the reply: { $opponent } may make a threat that you must stop.
hint_what_trade = Weigh what you take against what you give up, over the next few moves.
hint_what_far_ahead = The difference lies far ahead. Keep your front filled and your holes playable.

## The second step of a hint: where to look.

hint_where_row = The move starts in row { $row }.
hint_where_attack = Go for { $opponent }'s column { $column }.
hint_where_defend = Mind your column { $column }.

## The last step of a hint, and the praise for a solved puzzle: the best move, and why.

hint_move_tempting = { $hole } is best, though { $other_hole } may tempt you.
hint_move_proved = { $hole } is proved to win, though { $other_hole } may tempt you.
hint_move_wins_at_once = { $hole } wins at once.
hint_move_wins = { $hole } wins in { $moves } moves, whatever the replies.
hint_move_captures = { $hole } captures { $stones } from { $columns }.
hint_move_threatens_twice = { $hole } threatens both { $stones } with { $next } and { $other_count } with { $later }, in different columns.
hint_move_leaves_nothing = { $hole } leaves { $opponent } nothing to take.
hint_move_leaves_less = { $hole } leaves { $opponent } at most { $exposed } to take, and not { $stones }.
hint_move_only = { $hole } is the only move.
hint_move_level = { $hole } is as good as any move.
hint_move_too_deep = { $hole } is best, for a reason that is too deep to show.

## Labels a player's half of the graph of winning chances.

graph_you_ahead = You ahead
graph_ahead = { $player } ahead

## A review judges each move of a game. A key moment is a move that lost much of a player's chance
## to win. An inaccuracy is small, a mistake bigger, and a blunder the biggest.

review_key_moments = Key moments
review_opening = { $hole } is part of the opening, and is not judged.
review_wins = { $hole } wins the game.
review_puts_off_win = { $hole } is sound, but { $other_hole } would have won at once.
review_as_good = { $hole } is as good as the best move.
review_best = { $hole } is the best move.
# Also said in a hint.
review_proved = { $hole } is best, because it is proved to win with perfect play.
review_good = { $hole } is a good move.
review_bad_position = The game was already going badly, and { $hole } made little difference.
review_better = Better was { $hole }.
review_inaccuracy = { $hole } was an inaccuracy.
review_mistake = { $hole } was a mistake.
review_blunder = { $hole } was a blunder.
# The chance after the move that was played, and after the better one.
review_your_chance_instead = Your chance: { $chance } instead of { $other_chance }.
review_chance_instead = { $player }'s chance: { $chance } instead of { $other_chance }.
review_inaccuracies =
    { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
review_mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
review_blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
review_no_mistakes = no mistakes

## At a key moment of a review, the player looks for a better move.

moment_last = That was the last key moment.
moment_you_played = You played { $hole } here. Find a better move.
moment_played = { $player } played { $hole } here. Find a better move.
moment_no_fault = { $hole } gives a chance of { $chance }, and the game's { $other_hole } gave { $other_chance }.
moment_best = ✓ Yes: { $hole } is the best move, with a chance of { $chance }.
moment_improves = ✓ Yes: { $hole } gives a chance of { $chance }. The best, { $other_hole }, gives { $other_chance }.
moment_same_again = { $hole } is the move that was played. Try another.
moment_not_enough = Not yet: { $hole } gives a chance of { $chance }, and the best { $other_chance }.

## Why one move is worse than another. A sentence about the worse move, $hole, is followed by one
## about $better, which must begin its sentence. They share three lines with other text, so keep
## them short. To give up is to lose stones to a capture.

# Stands for $better when the player is still to find that move.
why_the_better_move = The better move
why_too_deep = The fault of { $hole } is too deep to show: { $moves } moves of good play do not bring it out.
why_misses_win_at_once = { $hole } lets the game go on. { $better } wins at once.
why_misses_win = { $hole } lets the game go on. { $better } wins in { $moves } moves.
why_allows_win = { $hole } lets { $opponent } win with { $replies }. { $better } avoids that.
why_allows_threat = { $hole } lets { $opponent } play { $reply }, which threatens { $stones } in { $columns }.
why_allows_capture_and_threat = { $hole } lets { $opponent } take { $taken } with { $reply }, and threaten { $stones } more in { $columns }.
why_leaves_free = { $better } leaves { $side } free to take { $taken }, rather than defend.
why_worse_trade = { $hole } starts the worse trade: over { $moves } moves of good play it takes { $taken } and gives up { $given }.
why_better_trade = { $better } takes { $taken } and gives up { $given }.
why_piled_up =
    { $count ->
        [one] { $hole } leaves { $count } extra stone piled up in the inner row, and over { $moves } moves takes { $taken } and gives up { $given }.
       *[other] { $hole } leaves { $count } extra stones piled up in the inner row, and over { $moves } moves takes { $taken } and gives up { $given }.
    }
why_few_playable =
    { $count ->
        [one] { $hole } leaves { $count } playable outer hole, and over { $moves } moves takes { $taken } and gives up { $given }.
       *[other] { $hole } leaves { $count } playable outer holes, and over { $moves } moves takes { $taken } and gives up { $given }.
    }
why_few_aimed =
    { $count ->
        [one] { $hole } leaves { $count } hole aimed, and over { $moves } moves takes { $taken } and gives up { $given }.
       *[other] { $hole } leaves { $count } holes aimed, and over { $moves } moves takes { $taken } and gives up { $given }.
    }
why_few_filled =
    { $count ->
        [one] { $hole } leaves { $count } inner hole filled and safe, and over { $moves } moves takes { $taken } and gives up { $given }.
       *[other] { $hole } leaves { $count } inner holes filled and safe, and over { $moves } moves takes { $taken } and gives up { $given }.
    }
# Follows one of the four messages above, and $count counts the same thing as there.
why_better_shape = { $better } leaves { $count }, and takes { $taken } and gives up { $given }.
why_captures_nothing = { $hole } captures nothing.
why_captures_less = { $hole } captures only { $count }.
why_nothing_back = { $hole } gives up { $given }, with nothing to take back.
why_little_back = { $hole } gives up { $given }, with at most { $count } to take back.
why_prepares_nothing = { $hole } prepares no capture.
why_prepares_less = { $hole } prepares a capture of only { $count }.
why_nothing_later = With good play, { $hole } has nothing to capture on { $side }'s third move.
why_less_later = With good play, { $hole } has at most { $count } to capture on { $side }'s third move.
why_better_captures = { $better } captures { $stones } from { $columns }.
why_better_takes_back = { $better } gives up { $given }, but has { $later } ready to take { $stones } back from { $columns }.
why_better_prepares = { $better } gets { $later } ready to take { $stones } from { $columns }.
why_better_leads_to = { $better } leads to { $next }, and then to { $later }, which takes { $stones } from { $columns }.
why_exposes_later = With good play, { $hole } leaves { $exposed } stones in column { $column }, which { $opponent } can take with { $replies }.
why_exposes_bait = { $hole } takes { $taken }, but leaves { $exposed } stones in column { $column }, which { $opponent } can take with { $replies }.
why_exposes = { $hole } leaves { $exposed } stones in column { $column }, which { $opponent } can take with { $replies }.
why_exposes_more_later = With good play, { $hole } leaves { $exposed } stones in column { $column }. { $opponent } can take them, and { $stones } in all, with { $replies }.
why_exposes_more_bait = { $hole } takes { $taken }, but leaves { $exposed } stones in column { $column }. { $opponent } can take them, and { $stones } in all, with { $replies }.
why_exposes_more = { $hole } leaves { $exposed } stones in column { $column }. { $opponent } can take them, and { $stones } in all, with { $replies }.
why_attacked_later = With good play, { $hole } lets { $opponent } attack column { $column } with { $reply }, and every move then gives up { $given } or more.
why_attacked_bait = { $hole } takes { $taken }, but lets { $opponent } attack column { $column } with { $reply }, and every move then gives up { $given } or more.
why_attacked = { $hole } lets { $opponent } attack column { $column } with { $reply }, and every move then gives up { $given } or more.
why_lets_take_bait = { $hole } takes { $taken }, but lets { $opponent } take { $stones } from { $columns } with { $replies }.
why_lets_take = { $hole } lets { $opponent } take { $stones } from { $columns } with { $replies }.
why_lets_play_later = With good play, { $hole } lets { $opponent } play { $replies }, which takes { $stones } from { $columns }.
why_lets_play_bait = { $hole } takes { $taken }, but lets { $opponent } play { $replies }, which takes { $stones } from { $columns }.
why_lets_play = { $hole } lets { $opponent } play { $replies }, which takes { $stones } from { $columns }.
why_better_empties = { $better } gets them out of reach first, by emptying { $target }.
why_better_escapes = { $better } gets them out of reach first.
why_better_shields = { $better } keeps { $target } empty, which shields the column.
why_better_thins = { $better } leaves only { $count } there.
why_better_answers_safely = { $better } leaves a safe answer to that attack, { $later }.
why_better_answers = { $better } leaves an answer to that attack, { $later }, which gives up only { $given }.
why_better_counters = { $better } leaves { $opponent } no time for that: after { $reply }, { $later } would take { $stones }.
why_better_disarms = { $better } captures the stones of { $target } first.
why_better_takes_landing = { $better } first captures { $target }, which { $reply } needs to land in.
why_better_leaves_nothing = { $better } leaves { $opponent } nothing to take.
why_better_leaves_less = { $better } leaves { $opponent } at most { $count } to take.
why_better_gives_nothing = { $better } gives up nothing in as many moves.
why_better_gives_less = { $better } avoids that capture, and gives up { $given } in all, against { $count }.
# Makes $replies, from moves that one side plays in turn.
list_and_then = { $list } and then { $last }

## The screen that plays out a worse and a better move, one after the other.

compare_title = Why { $better } is better than { $hole } · after { $later }
compare_better = Better
compare_worse = Worse
compare_end_won = After { $hole }, { $side } has won.
compare_end_lost = After { $hole }, { $side } has lost.
compare_end_drawn = After { $hole }, the game is drawn.
compare_end_level = After { $hole }, { $side } has as many stones as before.
compare_end_gained =
    { $stones ->
        [one] After { $hole }, { $side } has gained { $stones } stone.
       *[other] After { $hole }, { $side } has gained { $stones } stones.
    }
compare_end_lost_stones =
    { $stones ->
        [one] After { $hole }, { $side } has lost { $stones } stone.
       *[other] After { $hole }, { $side } has lost { $stones } stones.
    }
compare_step_captures = { $side } plays { $hole }, and takes { $stones } from { $columns }.
compare_step = { $side } plays { $hole }.
compare_see_lesson = See lesson { $number }, { $title }.

## How a row of moves ends for the side that began it: the result, or the stones gained or lost. At
## most 10 characters.

balance_wins = wins
balance_loses = loses
balance_draws = draws
balance_level = level
balance_up = { $stones } up
balance_down = { $stones } down

## What is proved of a move, in a narrow column of the analysis. At most 12 characters.

proof_wins = wins
proof_loses = loses
proof_wins_in = wins in { $moves }
proof_loses_in = loses in { $moves }

## The lesson "Take what is safe". In each step the learner reads a task, and then the praise for
## the right move or a nudge after a wrong one. A message that ends in _plain is for a screen
## reader, and the words to type in it (preview, column, threats, captures, aims) stay English.

# The title. At most 34 characters.
lesson_take_what_is_safe = Take what is safe
lesson_take_what_is_safe_1_task = Ask two things of every move: what does it take, and what does it give up? The list of holes and the lines under the board say both. Find the capture that gives up nothing.
lesson_take_what_is_safe_1_task_plain = Ask two things of every move: what does it take, and what does it give up? Type preview to hear both for each move, and find the capture that gives up nothing.
lesson_take_what_is_safe_1_praise = Four stones for nothing. Take such a capture whenever you can.
lesson_take_what_is_safe_1_nudge = Compare what each hole takes with what it gives up. The arrows go from one to the next.
lesson_take_what_is_safe_1_nudge_plain = Type preview, to hear what each move takes and gives up.
lesson_take_what_is_safe_2_task = Now on eight holes, as in a game. A capture may start far from the column that it takes, so look at every hole before you choose. Find the safe capture.
lesson_take_what_is_safe_2_praise = From column 7 to column 1. Make it a habit to look at every hole.
lesson_take_what_is_safe_2_nudge = Compare what each hole takes with what it gives up. The arrows go from one to the next.
lesson_take_what_is_safe_2_nudge_plain = Type preview, to hear what each move takes and gives up.

## The lesson "Guard a loaded column". In each step the learner reads a task, and then the praise
## for the right move or a nudge after a wrong one. A message that ends in _plain is for a screen
## reader, and the words to type in it (preview, column, threats, captures, aims) stay English.

# The title. At most 34 characters.
lesson_guard = Guard a loaded column
lesson_guard_1_task = A column is loaded when its two holes hold many stones. North threatens to take the eight in your column 5 with C1. With nothing to capture, play the move that gives up least.
lesson_guard_1_praise = Now North can take only one stone. You need not save everything: make the biggest loss small.
lesson_guard_1_nudge = Move the stones that are under attack.
lesson_guard_2_task = North threatens D2, which takes your column 1 and goes on to take 12 in all. The stone in B1 is single, and cannot move. Give up as little as you can.
lesson_guard_2_praise = When the inner stone is stuck, move the stones behind it. A single in front of a big hole is an open gate.
lesson_guard_2_nudge = Which hole holds most of the stones in column 1?

## The lesson "Empty the attacked hole". In each step the learner reads a task, and then the praise
## for the right move or a nudge after a wrong one. A message that ends in _plain is for a screen
## reader, and the words to type in it (preview, column, threats, captures, aims) stay English.

# The title. At most 34 characters.
lesson_empty_the_attacked_hole = Empty the attacked hole
lesson_empty_the_attacked_hole_1_task = North threatens to take column 5 with C3: four stones in B5 and four in A5. You can move either hole, but only one of them saves all eight.
lesson_empty_the_attacked_hole_1_praise = An empty inner hole shields the hole behind it, so the four in A5 are safe where they are. Try this defence first.
lesson_empty_the_attacked_hole_1_nudge = North can capture only where your inner hole has stones.
lesson_empty_the_attacked_hole_2_task = North threatens D8: a chain that takes column 1, and then columns 7, 3 and 6. One move stops all of it.
lesson_empty_the_attacked_hole_2_praise = A chain needs its first capture. Empty that hole, and the rest never happens.
lesson_empty_the_attacked_hole_2_nudge = Where does the chain begin?

## The lesson "Decline the bait". In each step the learner reads a task, and then the praise for the
## right move or a nudge after a wrong one. A message that ends in _plain is for a screen reader,
## and the words to type in it (preview, column, threats, captures, aims) stay English.

# The title. At most 34 characters.
lesson_decline = Decline the bait
lesson_decline_1_task = A6 captures five stones. Before you take them, see what North takes back. A capture that gives up as much as it takes is usually bait. Find the best move.
lesson_decline_1_praise = A6 would have taken 5 and given up 10. B4 takes nothing, and gives up nothing.
lesson_decline_1_nudge = Column 4 is under attack. Deal with that first.
lesson_decline_2_task = Two captures are on offer. Captured stones are sown into your own rows, where they may load a column for North. Find the best move.
lesson_decline_2_praise = Each capture would have given up more than twenty. Hyena, the greedy bot, always takes the bait.
lesson_decline_2_nudge = Compare what each hole takes with what it gives up. The arrows go from one to the next.
lesson_decline_2_nudge_plain = Type preview, to hear what each move takes and gives up.

## The lesson "Keep the front filled". In each step the learner reads a task, and then the praise
## for the right move or a nudge after a wrong one. A message that ends in _plain is for a screen
## reader, and the words to type in it (preview, column, threats, captures, aims) stay English.

# The title. At most 34 characters.
lesson_front = Keep the front filled
lesson_front_1_task = Often nothing can be captured, and several moves are safe. You capture only by landing on stones in row B, your front. Play the move that leaves stones in the most holes of row B. The second line now counts them.
lesson_front_1_task_plain = Often nothing can be captured, and several moves are safe. You capture only by landing on stones in row B, your front. Play the move that leaves stones in the most holes of row B. Type aims and a hole, like aims B1, to have them counted.
lesson_front_1_praise = All eight inner holes have stones, and none is in danger. Any lap that lands there may capture.
lesson_front_1_nudge = B6 and B8 are empty. Which move sows into both?
lesson_front_2_task = A filled hole helps only while North cannot take it. Fill the front, and give up nothing.
lesson_front_2_praise = Seven inner holes are filled and safe. When you play North, your front is row C, and row D is behind it.
lesson_front_2_nudge = Look at the big holes at the right of row A.

## The lesson "Keep big holes behind". In each step the learner reads a task, and then the praise
## for the right move or a nudge after a wrong one. A message that ends in _plain is for a screen
## reader, and the words to type in it (preview, column, threats, captures, aims) stay English.

# The title. At most 34 characters.
lesson_big_holes = Keep big holes behind
lesson_big_holes_1_task = One or two stones are all that an inner hole needs. More are a prize for North, sooner or later. Nothing is attacked yet: use the time to bring your big hole back to row A.
lesson_big_holes_1_praise = Most of the seven are in row A now, and row B is still well filled.
lesson_big_holes_1_nudge = Which hole in row B has the most stones?
lesson_big_holes_2_task = You have two big holes, and all three moves are safe. Which big hole is in the wrong place?
lesson_big_holes_2_praise = A big hole in row A can be shielded or moved in time. In row B it is always in reach.
lesson_big_holes_2_nudge = Thin out the front, not the back.

## The lesson "Keep moves in hand". In each step the learner reads a task, and then the praise for
## the right move or a nudge after a wrong one. A message that ends in _plain is for a screen
## reader, and the words to type in it (preview, column, threats, captures, aims) stay English.

# The title. At most 34 characters.
lesson_moves_in_hand = Keep moves in hand
lesson_moves_in_hand_1_task = A player with few playable holes must soon play a bad one. Playable holes in row A are moves in hand. You have four. Find the move that leaves five.
lesson_moves_in_hand_1_praise = A1 has two stones now, and no hole of row A was used up. You can afford to wait.
lesson_moves_in_hand_1_nudge = Keep the playable holes of row A, and sow into a single there to make another.
lesson_moves_in_hand_2_task = Row A is nearly all singles: you have one move in hand. Turn the singles into moves, and give up no more than one stone.
lesson_moves_in_hand_2_praise = Four moves in hand, from one. One stone more makes a single playable.
lesson_moves_in_hand_2_nudge = Which hole of row B reaches furthest along row A?

## The lesson "Take aim". In each step the learner reads a task, and then the praise for the right
## move or a nudge after a wrong one. A message that ends in _plain is for a screen reader, and the
## words to type in it (preview, column, threats, captures, aims) stay English.

# The title. At most 34 characters.
lesson_aim = Take aim
lesson_aim_1_task = A hole is aimed when its stones reach exactly to an inner hole of yours that has stones. It captures as soon as North has stones opposite. Find the move that leaves three holes aimed.
lesson_aim_1_task_plain = A hole is aimed when its stones reach exactly to an inner hole of yours that has stones. It captures as soon as North has stones opposite. Find the move that leaves three holes aimed. Type aims and a hole, to hear what that move leaves aimed.
lesson_aim_1_praise = A5 and A6 are aimed at B5, and B5 at B2. North must now keep both of those columns clear.
lesson_aim_1_nudge = Look at the board as each move leaves it, and count one lap from each hole.
lesson_aim_2_task = B5 and B6 are both aimed at B3. Keep them so, and aim a third hole. One stone will be in danger whatever you do.
lesson_aim_2_praise = A8 is aimed at B7 now. A small move in row A often aims one hole without spoiling the others.
lesson_aim_2_nudge = Leave row B alone, and find a small move.

## The lesson "At every move". In each step the learner reads a task, and then the praise for the
## right move or a nudge after a wrong one. A message that ends in _plain is for a screen reader,
## and the words to type in it (preview, column, threats, captures, aims) stay English.

# The title. At most 34 characters.
lesson_every_move = At every move
lesson_every_move_1_task = Now choose as in a game. First weigh what each move takes against what it gives up. Losses weigh a little more: two given up cost as much as three taken. If that is close, look at your front, moves in hand and aim.
lesson_every_move_1_praise = Both captures were bait. Emptying B7 breaks North's chain at its first capture.
lesson_every_move_1_nudge = Compare what each hole takes with what it gives up. The arrows go from one to the next.
lesson_every_move_1_nudge_plain = Type preview, to hear what each move takes and gives up.
lesson_every_move_2_task = North threatens to capture 7. Find the best move.
lesson_every_move_2_praise = It takes 8 and stops the threat too. The principles look only one move ahead, so they are not always right. A review of your game looks further, and shows the exceptions.
lesson_every_move_2_nudge = Compare what each hole takes with what it gives up. The arrows go from one to the next.
lesson_every_move_2_nudge_plain = Type preview, to hear what each move takes and gives up.
lesson_every_move_3_task = Nothing can be captured, and every move gives up two. Find the best move.
lesson_every_move_3_praise = With takes and losses equal, the fullest front decides. In a game, press t to see what each move gives up.
lesson_every_move_3_praise_plain = With takes and losses equal, the fullest front decides. In a game, type preview before each move.
lesson_every_move_3_nudge = Three holes at the right of row B are empty.

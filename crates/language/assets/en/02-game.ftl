### The game

## Joins the last item of a list to the others, which have commas between them.

list_and = { $list } and { $last }
list_or = { $list } or { $last }

## What an unnamed player is called, standing alone in a label or a list.

name_you = You
name_first_player = Player 1
name_second_player = Player 2
# Beside the board, as in "South · you".
name_own_seat = you

## The two players of a game, as its title. "v" is short for versus.

pairing_you_first = You v { $player }
pairing_you_second = { $player } v you
pairing_by_names = { $player } v { $other_player }

## Says whose turn it is.

to_move_with_choices =
    { $count ->
        [one] { $player } to move, with { $count } choice: { $list }
       *[other] { $player } to move, with { $count } choices: { $list }
    }
to_move = { $player } to move
to_move_sentence = { $player } to move.

## Labels on and beside the board.

board_moves = Moves
board_opening = opening
# Marks the hole in which a move ends. At most 5 characters.
board_end_mark = end

## After the name of the player whose turn it is. At most 12 characters.

board_to_move = to move
board_sowing = sowing
board_preview = preview
board_paused = paused
board_thinking = thinking

## The title of the game screen, and messages under its board.

play_title = { $rules } · move { $number }
play_laps_need_the_preview = The laps are part of the preview. To switch it on, press ? and choose preview.
play_looking_for_a_hint = Looking for a hint…
play_looking_back = The result stands, and is saved. A move from here starts a new, unscored game.
play_only_the_first_pasted_move = Only the first pasted move was played: the reply is your opponent's to make.
play_opening_move = A fair opening is being played: move { $number } of { $all }. Any key skips it.
play_not_saved = Not saved: { $problem }. Press s to save elsewhere.

## What a move does. It is the $summary of other messages, as in "B5: 2 laps, ends in B1". A lap is
## one handful of stones, sown. Keep these short.

move_quiet =
    { $laps ->
        [one] { $laps } lap, ends in { $last }
       *[other] { $laps } laps, ends in { $last }
    }
move_captures =
    { $laps ->
        [one] { $laps } lap, captures { $stones } from { $columns }, ends in { $last }
       *[other] { $laps } laps, captures { $stones } from { $columns }, ends in { $last }
    }
move_stopped = { $laps } laps, stopped by the lap limit in { $last }
move_captures_stopped = { $laps } laps, captures { $stones } from { $columns }, stopped by the lap limit in { $last }
move_wins = { $summary }, and wins

## Each is the $columns of other messages, where it follows "from" or "in".

columns_one = column { $column }
columns_few = columns { $list }
columns_many = { $count } columns

## The line under the board, while a move is chosen or sown.

move_how_to = Sow any hole of yours that holds two stones or more.
preview_whole_move = Preview of { $hole }: the board after the whole move. Esc goes back.
preview_lap = Preview of { $hole }: the board as lap { $number } of { $all } lands. Esc goes back.
move_you_played = You played { $hole }: { $summary }
move_played = { $player } played { $hole }: { $summary }
move_dealt = Opening: { $side } played { $hole }: { $summary }
lap_sowing_lifted = Lap { $number }: sowing { $stones } stones: the { $taken } captured, and { $from }'s { $count }
lap_sowing_captured =
    { $stones ->
        [one] Lap { $number }: sowing { $stones } stone captured in column { $column }
       *[other] Lap { $number }: sowing { $stones } stones captured in column { $column }
    }
lap_sowing = Lap { $number }: sowing { $stones } stones from { $from }
lap_ends =
    { $stones ->
        [one] Lap { $number }: { $stones } stone to { $landing }, which was empty: the move ends
       *[other] Lap { $number }: { $stones } stones to { $landing }, which was empty: the move ends
    }
lap_stopped =
    { $stones ->
        [one] Lap { $number }: { $stones } stone to { $landing }, where the lap limit stops the move
       *[other] Lap { $number }: { $stones } stones to { $landing }, where the lap limit stops the move
    }
lap_goes_on =
    { $stones ->
        [one] Lap { $number }: { $stones } stone to { $landing }, which had stones: lift all { $count }
       *[other] Lap { $number }: { $stones } stones to { $landing }, which had stones: lift all { $count }
    }
lap_captures =
    { $stones ->
        [one] Lap { $number }: { $stones } stone to { $landing }, which had stones: capture { $taken } from { $holes }
       *[other] Lap { $number }: { $stones } stones to { $landing }, which had stones: capture { $taken } from { $holes }
    }
lap_captures_and_lifts =
    { $stones ->
        [one] Lap { $number }: { $stones } stone to { $landing }: capture { $taken } from { $holes }, and lift { $landing }'s { $count } too
       *[other] Lap { $number }: { $stones } stones to { $landing }: capture { $taken } from { $holes }, and lift { $landing }'s { $count } too
    }
move_in_the_hand =
    { $stones ->
        [one] In the hand: { $stones } stone
       *[other] In the hand: { $stones } stones
    }
move_typing = Hole: { $hole }
move_choose_answer = Move the cursor to your answer, or type it: { $hole }

## How a game began. In a traditional Nama opening, each side moves two stones before play starts.

opening_played = An opening was played first, to level the game: { $list }.
opening_nama = Nama opening { $number }: South moved { $from } to { $holes }, and North { $other_from } to { $other_holes }.
opening_nama_south = Nama opening { $number }: South moves the two stones of { $from } to { $holes }.
opening_nama_north = Nama opening { $number }: North copies it, from { $from } to { $holes }.

## The result of a game, on a band under the board. The program adds a full stop where it needs one.

result_agreed = Draw, by agreement
result_repetition = Draw: the same position arose three times
result_stated_draw = Draw, as the record states
result_no_moves = { $winner } won: { $loser } had no hole with two stones left
result_no_moves_you_won = You won: { $loser } had no hole with two stones left
result_no_moves_you_lost = { $winner } won: you had no hole with two stones left
result_resigned = { $winner } won: { $loser } resigned
result_resigned_you_won = You won: { $loser } resigned
result_resigned_you_lost = { $winner } won: you resigned
result_forfeited = { $winner } won: { $loser } forfeited
result_forfeited_you_won = You won: { $loser } forfeited
result_forfeited_you_lost = { $winner } won: you forfeited
result_time = { $winner } won: { $loser } ran out of time
result_time_you_won = You won: { $loser } ran out of time
result_time_you_lost = { $winner } won: you ran out of time
result_stated = { $winner } won, as the record states
result_stated_you_won = You won, as the record states

## The result in large letters over the board. It is left out if it has anything but A to Z, Ä, Ö,
## Ü, digits and spaces. Keep it very short.

headline_draw = Draw
headline_you_win = You win
headline_wins = { $winner } wins

## A line under the result of a game.

figures_no_capture =
    { $moves ->
        [one] In { $moves } move, nothing was captured.
       *[other] In { $moves } moves, nothing was captured.
    }
figures_your_capture =
    In { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, the biggest capture was { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    }, by you in move { $number }.
figures_capture =
    In { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, the biggest capture was { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    }, by { $player } in move { $number }.

## Why a hole cannot be played. The program adds the full stop.

illegal_off_board = { $hole } is not on this board
illegal_opponents_hole = { $hole } is { $opponent }'s, and it is { $side }'s turn
illegal_empty = { $hole } is empty: a move needs at least two stones
illegal_single_stone = { $hole } holds a single stone: a move needs at least two
illegal_game_over = the game is already over

## Why something that the player tried in a game was refused.

refusal_not_your_turn = It is not your turn.
refusal_stale = The game has changed since that move was asked for.
refusal_nothing_to_undo = There is no move to take back.
refusal_nothing_to_redo = There is no move to play again.
refusal_no_offer = There is no such offer to answer now.
refusal_answer_first = Your friend has made an offer. Answer that first.
refusal_awaiting_answer = Your friend has not answered your offer yet.
refusal_already_offered = You have asked already. Your friend can still offer it.
refusal_withdrew_another = You have just withdrawn another offer. You can ask after a move.
refusal_guest_is_away = Your friend is not here to answer.
refusal_too_soon_to_claim = You can claim the game once the guest has been away for { $seconds } s.
refusal_not_over = This game is not over yet.
refusal_hints_are_on = Hints are on already.
refusal_no_running_clock = No clock is running.
refusal_not_your_clock = Only the player to move can start the clock.
refusal_already_named = Your seat has a name already.
refusal_name_is_taken = The other player has that name. Choose another.
refusal_not_while_hosted = You cannot do that in a hosted game.
refusal_no_seat = You have no seat, so you cannot change the game.
refusal_too_many_moves = The game has reached the limit of { $limit } moves.
refusal_too_deep = Side lines cannot nest deeper than { $limit }.
refusal_other_to_move = { $player } is to move.
refusal_still_thinking = { $player } is still thinking.
refusal_hints_need_agreement = Hints are off unless you both agree. To ask, press i.
refusal_hints_between_people = Hints are off between two people. To allow them, press , for the settings.
refusal_hints_until_end_hosted = Hints are off until the game ends, unless you both agree.
refusal_hints_until_end = Hints are off between two people until their game is over.

## With the threats shown: the worst that a side could do if it were to move.

threat_none = { $side } could capture nothing.
threat_win = { $side } could win with { $hole }.
threat_capture = { $side } could capture { $stones } with { $reply }.
threat_now_none = As things stand, { $side } could capture nothing.
threat_now_win = As things stand, { $side } could win with { $reply }.
threat_now_capture = As things stand, { $side } could capture { $stones } with { $reply }.
threat_after_none = After { $hole }, { $side } could capture nothing.
threat_after_win = After { $hole }, { $side } could win with { $reply }.
threat_after_capture = After { $hole }, { $side } could capture { $stones } with { $reply }.
# A hole is aimed if its stones reach exactly to a filled inner hole of the same player. At most 78
# characters.
threat_counts =
    { $hole } leaves { $filled ->
        [one] { $filled } inner hole
       *[other] { $filled } inner holes
    } filled ({ $safe } safe), { $playable ->
        [one] { $playable } outer hole
       *[other] { $playable } outer holes
    } playable, and { $aimed } aimed.

## The list of playable holes, with what each takes and gives up. These head a narrow column, over
## its figures. At most 16 characters.

# At most 4 characters.
choices_hole = Hole
# At most 5 characters.
choices_takes = Takes
# What a move gives up. At most 5 characters.
choices_gives = Gives
choices_chances = Chance to win
choices_best_play = With best play

## The same list as one line under the board, which begins with one of these. Keep them short.

choices_takes_strip = Takes:
choices_takes_and_gives_strip = Takes/gives:
choices_chances_strip = Chance:
choices_best_play_strip = Best play:
choices_no_captures = No move captures.
choices_more = and { $count } more

## In that list, a move that wins or loses the game. At most 5 characters.

choices_wins = wins
choices_loses = loses

## The clock, as it is shown in a game.

# In place of "to move", when a player is short of time. At most 10 characters.
clock_hurry = hurry
clock_none = This game has no clock.
# South's initial, before that side's time. At most 1 characters.
clock_south = S
# North's initial, before that side's time. At most 1 characters.
clock_north = N
clock_after_move = { $description } ({ $time } left)
clock_paused = The clock is paused. Press Enter to go on.
clock_yours_stopped = Your clock is stopped. Press Enter to start it.
clock_others_stopped = { $player }'s clock is stopped until they start it.

## A series of games between the same two players.

series_game = game { $number }
series_game_of = game { $number } of { $games }
series_introduction = This is { $game }: { $scoreline } so far.
series_drawn = The series is drawn, { $score }.
series_level = The series is level, { $score }.
series_you_win = You win the series { $score }.
series_you_lead = You lead { $score }.
series_wins = { $player } wins the series { $score }.
series_leads = { $player } leads { $score }.
series_press_for_next = Press n for { $game }.
series_head_to_head = Head to head, in all saved games: { $scoreline }.
series_with_draws = { $score }, with { $drawn } drawn

## The list of actions that the key ? opens.

actions_title = What you can do here
actions_search = Search:
actions_advice = type a word, or choose with ↓ and Enter. Esc closes
actions_no_match = Nothing here matches.
actions_more = scroll for { $count } more

## The window that explains the marks on the board. At most 30 characters.

legend_title = Marks on the board
legend_move = start, path and end
legend_captured = what the move captures
legend_result = stones now, and after
legend_threatened = what some reply could take
legend_last_move = last move, and what it took
legend_mistake = a mistake, in a review

## A message that can appear on any screen.

screen_waiting_for_a_write = Waiting for the disk to finish writing.
screen_still_working = Still working. Press Esc to stop waiting.
screen_keys_are_latin = The keys are Latin letters: switch the keyboard's layout.
screen_keys_unreadable = cannot read keys from the terminal
screen_nowhere_to_paste = The pasted text was left out: nothing here takes it.
screen_paste_too_long = The pasted text was left out: it is longer than 1 MiB.
screen_theme_needs_colours = Themes need 256 colours. If this terminal has them, add --colours 256.
screen_too_small = Too small: needs { $size }. Enlarge the window.
settings_changed_for_now = Changed for now, but { $problem }

## A question before something that is hard to undo, and the labels of its two buttons. A label is a
## verb without a capital.

confirm_title = Are you sure?
confirm_how_to_answer = To { $action }, press ← and then Enter.
confirm_you_give_up = Do you give up this game?
confirm_give_up = Does { $player } give up this game?
button_give_up = give up
button_play_on = play on
confirm_agree_draw = Do { $player } and { $other_player } both agree to a draw?
button_agree = agree
confirm_offer_draw_to_bot = Offer { $bot } a draw? If it accepts, the game is over.
button_offer = offer
confirm_offer_draw = Offer a draw? If it is accepted, the game is over.
confirm_accept_draw = Agree to a draw? That ends the game.
button_not_yet = not yet
confirm_ask_to_take_back = Ask your friend to let you take your last move back?
button_ask = ask
confirm_accept_take_back = Let your friend take the move back?
confirm_hints_for_both = Hints for both of you, until this game ends? It takes a yes from each.
confirm_claim = Claim the win? Your friend then forfeits this game.
button_claim = claim it
button_wait = wait
confirm_save_hosted_game = Write this game to a file that you name? It is saved after every move anyway.
button_name_a_file = name a file
button_go_back = go back
confirm_stop_hosting = Stop hosting? Everyone is disconnected. The game is kept. Resume hosts an unfinished one again, on the same line.
button_stop = stop
button_stay = stay
confirm_leave_unsaved = This game could not be saved. Leave it anyway? To save it elsewhere, stay and press s.
button_leave = leave
confirm_delete_move = Delete { $hole }, with any note on it?
confirm_delete_moves =
    { $moves ->
        [one] Delete { $hole } and the { $moves } move after it, with any notes?
       *[other] Delete { $hole } and the { $moves } moves after it, with any notes?
    }
button_delete = delete
button_keep = keep
confirm_promote = Make this line the game? It is kept as a new game, with the old moves as a side line.
button_promote = promote
button_leave_it = leave it
confirm_replace = { $path } is already there. Replace it?
button_replace = replace
button_rename = rename
confirm_take_off_list = Take { $description } off this list? Its file stays.
button_take_off = take it off
confirm_delete_game = Delete { $description }? It can be brought back.
confirm_delete_for_good = This cannot be undone. Delete { $description }?
button_delete_for_good = delete for good

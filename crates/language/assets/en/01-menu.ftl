### The menu and the New game form

## The name of this language, in this language. It is shown in the settings. At most 16 characters.

language_name = English

## The main menu. Each item has a label, a remark under the label, and a line about it.

# The title of the main menu. At most 78 characters.
menu_title = ǁHūs and Owela · Namibia's four-row mancala
# At most 20 characters.
menu_new_game = New game
# At most 18 characters.
menu_new_game_remark = at this keyboard
# At most 80 characters.
menu_new_game_about = Play a friend or a bot, on any board.
# At most 20 characters.
menu_practise = Practise
# At most 18 characters.
menu_practise_remark = against { $bot }
# At most 80 characters.
menu_practise_about_rating = Your rating is { $rating }, so next is { $bot }.
# At most 80 characters.
menu_practise_about = Work your way up the bots. Next is { $bot }.
# Also the title of its form. At most 20 characters.
invite_title = Invite a friend
# At most 80 characters.
menu_invite_about = Play someone at another machine, who installs nothing.
# At most 18 characters.
menu_invite_remark = who is elsewhere
# At most 20 characters.
menu_learn = Learn
# At most 18 characters.
menu_learn_remark_start = the rules
# At most 80 characters.
menu_learn_about_start = New to the game? This teaches it in ten minutes.
# At most 18 characters.
menu_learn_remark = lesson { $number } of { $all }
# At most 80 characters.
menu_learn_about = The next lesson is { $number }. { $title }.
# At most 18 characters.
menu_learn_remark_done = all done
# At most 80 characters.
menu_learn_about_done = Take a lesson again, or read the rules on a page.
# At most 20 characters.
menu_puzzles = Puzzles
# At most 18 characters.
menu_puzzles_remark = { $count } of { $all } solved
# At most 80 characters.
menu_puzzles_about = Find the best move, or retry your own mistakes.
# At most 20 characters.
menu_library = Saved games
# At most 18 characters.
menu_library_remark = open or explore
# At most 80 characters.
menu_library_about = Resume or review any game, open a file, or explore from the start.
# At most 20 characters.
menu_settings = Settings
# At most 80 characters.
menu_settings_about = Colours, speed, and what the board gives away.
# At most 80 characters.
menu_resume_about_series = Go on with the series { $pairing }.
# At most 80 characters.
menu_resume_about =
    { $moves ->
        [one] Go on with { $pairing }, after { $moves } move.
       *[other] Go on with { $pairing }, after { $moves } moves.
    }
# At most 20 characters.
menu_resume = Resume
menu_nothing_to_resume = There is no unfinished game. Every game is saved as it is played.

## What a key does, shown after the key at the foot of the screen. Several share that line, so use a
## short word or two, with no capital. A message that ends in _about explains the one before, in the
## list that ? opens.

# At most 21 characters.
key_choose = choose
# At most 21 characters.
key_open = open
# At most 21 characters.
key_quit = quit
# At most 44 characters.
key_quit_about = Exit the program. Every move is saved
# At most 21 characters.
key_back = back
# At most 44 characters.
key_back_about = Leave this screen
# At most 21 characters.
key_more = more
# At most 21 characters.
key_change = change
# At most 21 characters.
key_start = start
# At most 21 characters.
key_sow = sow
# At most 21 characters.
key_hint = hint
# At most 44 characters.
key_hint_about = What to look for, then where, then the move
# At most 21 characters.
key_undo = undo
# At most 44 characters.
key_undo_about = Take the last move back
# At most 21 characters.
key_back_saved = back
# At most 44 characters.
key_back_saved_about = Leave the game, which is saved
# At most 21 characters.
key_show_me = show me
# At most 44 characters.
key_show_me_about = A hint: the best move
# At most 21 characters.
key_try_again = try again
# At most 21 characters.
key_next_game = next game
# At most 44 characters.
key_next_game_about = Play again, with the sides changed
# At most 21 characters.
key_threats = threats
# At most 44 characters.
key_threats_about = Show or hide what each move gives up
# At most 21 characters.
key_hint_off_the_ladder = hint (unrated)
# At most 44 characters.
key_hint_off_the_ladder_about = Help, but the game will not count
# At most 21 characters.
key_analysis_off_the_ladder = analysis (unrated)
# At most 44 characters.
key_analysis_off_the_ladder_about = Help, but the game will not count
# At most 21 characters.
key_hint_where = where
# At most 44 characters.
key_hint_where_about = The next step of the hint
# At most 21 characters.
key_hint_move = the move
# At most 44 characters.
key_hint_move_about = The last step of the hint
# At most 21 characters.
key_play = play
# At most 21 characters.
key_resume = resume
# At most 21 characters.
key_opponent = opponent
# At most 21 characters.
key_give_up = give up
# At most 44 characters.
key_give_up_about = Resign this game
# At most 21 characters.
key_rematch = rematch
# At most 44 characters.
key_rematch_about = Play again, with the sides changed
# At most 21 characters.
key_review = review
# At most 44 characters.
key_review_about = Replay the game, and see where it turned
# At most 21 characters.
key_replay = replay
# At most 44 characters.
key_replay_about = Step through the moves
# At most 21 characters.
key_rules = rules
# At most 44 characters.
key_rules_about = How to play, and about the game
# At most 21 characters.
key_settings = settings
# At most 44 characters.
key_settings_about = Colours, speed, the mouse and hints
# At most 21 characters.
key_next_step = go on
# At most 21 characters.
key_begin = begin
# At most 21 characters.
key_scroll = scroll
# At most 21 characters.
key_first_lesson = first lesson

## The two sides, used as names in labels and in sentences. South has the lower two rows. At most 8
## characters.

side_south = South
side_north = North

## A row of the New game form, or its title.

new_game_title = New game
new_game_title_playing_on = Play from here
new_game_start = Start the game
new_game_rules = Rules
new_game_holes = Holes in a row
new_game_opening = Opening
new_game_more = More choices…
new_game_series = Series
new_game_clock = Clock
new_game_direction = Direction
new_game_single_hole = Capture takes
new_game_own_stones = When you capture
# The first moves of a game, in which nothing is captured.
new_game_truce = Truce
new_game_name = name
# Stands in the empty field for a name.
new_game_optional = optional
new_game_set_up = Set up a position

## The bots are named after animals of Namibia. Each name is used like a person's, with no article.
## At most 12 characters.

bot_random = Guineafowl
bot_greedy = Hyena
bot_level1 = Meerkat
bot_level2 = Springbok
bot_level3 = Jackal
bot_level4 = Oryx
bot_level5 = Leopard
bot_level6 = Elephant
bot_best = Lion

## How a bot plays. Begin with the bot's name. At most 78 characters.

bot_random_about = Guineafowl runs every which way: it plays any legal move.
bot_greedy_about = Hyena takes the biggest bite, and never looks at your reply.
bot_level1_about = Meerkat watches for your reply, but only counts the stones, and roughly.
bot_level2_about = Springbok has a feel for a good position, but often leaps before it looks.
bot_level3_about = Jackal always looks at your reply, and has a rough feel for the position.
bot_level4_about = Oryx judges a position well, and looks two or three moves ahead.
bot_level5_about = Leopard lies in wait: it looks several moves ahead.
bot_level6_about = Elephant forgets nothing, and looks far ahead along the likely lines.
bot_best_about = Lion is the whole engine. On a small solved board it never lets a win go.

## The way that the stones go round, as a choice in the New game form.

direction_anticlockwise = anticlockwise
direction_clockwise = clockwise

## The name of a set of rules. The others, such as Owela, are the same in every language.

variant_tournament = Tournament

## The short name of a game's rules, used in titles. Keep it short. "The lift" is the rule that a
## capture also lifts your own stones.

rules_clockwise = { $board } clockwise
rules_with_lift = { $board } with the lift
rules_clockwise_with_lift = { $board } clockwise with the lift
# Some rule has been changed that the name does not show.
rules_adjusted = { $rules } (adjusted)

## A choice in the New game form.

clock_off = off
series_one_game = one game
series_best_of = best of { $games }
player_human = human
opening_usual = usual
opening_fair = fair
new_game_as_shown = as shown
new_game_no_clock = no clock
new_game_clock_is = clock { $control }
new_game_single_holes = single holes too
new_game_full_columns = full columns only
new_game_stones_lifted = lift your own stones too
new_game_stones_stay = your own stones stay
count_moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
new_game_no_truce = none
new_game_favours = favours { $side } in theory

## The line under the New game form, which explains the chosen row. At most 80 characters.

clock_off_about = Take as long as you like. For a time not listed: hus play --clock 15+10
clock_about =
    { $minutes ->
        [one] { $minutes } minute each, and { $seconds } s more for each move. Whoever runs out loses.
       *[other] { $minutes } minutes each, and { $seconds } s more for each move. Whoever runs out loses.
    }
variant_about_hus = An inner hole can be captured even with nothing behind it.
variant_about_owela = A gap in the middle, and only full columns are captured.
variant_about_damara = Four inner holes are filled, and only full columns are captured.
variant_about_tournament = As ǁHūs, with no captures in the first two moves.
variant_about_nama = Only full columns are captured, and there are four traditional openings.
opening_about_usual = The game begins with every stone in its place, and South moves first.
opening_about_fair = A few moves are drawn and played first, which leave the game level.
opening_about_nama = A traditional opening: South moves { $from } to { $holes }. North copies it.
capture_about_single_holes = An inner hole is captured even when the hole behind it is empty.
capture_about_full_columns = An inner hole is safe unless the hole behind it has stones too.
lift_about_on = As in most programs: you sow your own stones together with those you take.
lift_about_off = As in the oldest accounts: when you capture, your own stones stay put.
truce_about_none = Stones can be captured from the very first move.
truce_about_one_move = Nothing is captured in the first move of the game.
truce_about_moves = Nothing is captured in the first { $moves } moves, counting both players'.
direction_about_anticlockwise = As in Namibia: South sows right along A, and left along B.
direction_about_clockwise = As in the boxed sets sold in Germany: left along A, right along B.
opening_about_one_sided = With best play { $side } wins from the usual start. A fair opening evens it.
series_about_one_game = A rematch changes sides, and keeps the score.
series_about_best_of = The first to win { $games } games. Sides change each game.
new_game_about_holes = Two people usually play on 8 to 16, and teams on up to 32.
new_game_about_person = A person at this keyboard.
new_game_about_names = For a team, put commas between the names. They move in turn.
new_game_about_recent_names = Type a name, or pick a recent one with ← →. For a team, put commas between.
new_game_about_more = A series, a clock, the direction, how to capture, or a position of your own.
new_game_about_set_up = Copy a position from a wooden board, or invent one.
new_game_original_stays = This starts a new game. The original stays as it is.
new_game_moves_first = { $side } moves first.
new_game_has_no_move = { $side } has no move in this position: it needs a hole with two stones.

## How a game's rules differ from the usual ones. Some of these make the $list of rules_changed.

rules_changed_single_holes = single holes captured
rules_changed_full_columns = only full columns captured
rules_changed_lift = own stones lifted in a capture
rules_changed_filled =
    { $count ->
        [one] { $count } inner hole filled
       *[other] { $count } inner holes filled
    }
rules_changed_no_truce = no truce
rules_changed_truce =
    { $moves ->
        [one] a truce of { $moves } move
       *[other] a truce of { $moves } moves
    }
rules_changed_lap_limit = a limit of { $limit } laps
rules_changed = Played with { $list }.

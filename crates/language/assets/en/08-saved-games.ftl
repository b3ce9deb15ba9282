### Saved games

## The list of saved games.

library_title = Saved games · { $count }
library_title_deleted = Deleted games · { $count }
library_reading = Reading the games…
library_examples_stay = The examples are part of the program, and cannot be deleted.
library_deleted = Deleted. Press u to bring it back.
library_brought_back = It is among the saved games again.
library_nothing_just_deleted = To bring back a game, press ? and choose deleted games.
library_open = Open a file
library_about_open = A game that you were sent. You can also paste a game or a position here.
library_explore = Explore from the start
library_about_explore = Try moves, with the engine's view of each.
library_is_annotated = It has notes or side lines.
library_none_deleted = There are no deleted games.
library_search = Search:
# Examples of what can be searched for. They must use the words that the search knows, which
# follow.
library_search_advice = a name, owela, 4x12, ana won, draw, unfinished
library_no_match = No game matches.
library_no_title = Only a game of your own, with no fault in it, can be given a title.
library_unreadable = Nothing of this file can be read.
# This and the next three describe a game in the list, and the search knows them. One word each.
library_drawn = drawn
library_unfinished = unfinished
library_study = study
library_series = series
# Words, with spaces between, that the search understands after a name, as in "ana won".
library_words_for_won = won wins win
# The same, as in "ana lost".
library_words_for_lost = lost loses
library_found = { $count } found
# Stands in the place of a date. At most 10 characters.
library_example = Example:
# This and the next two are the titles of the example games. At most 70 characters.
library_example_short = A short game between bots: taking the most is not enough
library_example_chains = Long chains between bots: move 25 runs for 30 laps and captures 15
library_example_forced = The engine against itself: on this board North wins by force
library_you_won = You won
library_won = { $winner } won
library_damaged = Damaged: { $problem }

## The screen that replays or reviews a game. A side line is a row of moves that were not played in
## the game.

viewer_review = Review
viewer_replay = Replay
viewer_move_of = move { $number } of { $all }
viewer_key_moment_of = { $title } · key moment { $number } of { $all }
viewer_key_moment = { $title } · key moment
viewer_cut_short = { $title }, with a fault
viewer_paste_in_the_game = To play a pasted move, go back with Esc and paste it there.
viewer_help_is_in_the_game = This game counts for the ladder. To take help anyway, ask for a hint in it.
viewer_no_later_highlight = There is no later key moment, note or side line.
viewer_no_earlier_highlight = There is no earlier key moment, note or side line.
viewer_no_key_moments = No move cost much.
viewer_how_to_see_key_moments = Press ↓ for each key moment or note.
viewer_nothing_to_undo = You have changed nothing here. To step back, press ←.
viewer_over_here = The game is over here. Step back to play on.
viewer_unfinished = The game is unfinished.
viewer_reviewing = Reviewing { $bar } { $count } of { $all }
viewer_reviewing_closely = Reviewing { $bar } a closer look at the key moments
viewer_main_moment = The main key moment is move { $number }, { $hole }. Enter goes there, and ↓ to each one.
viewer_stops_at = Shown without what cannot be read: { $problem }
viewer_best_reply = best reply { $hole }
viewer_in_place_of = Choose a move in place of { $number }. { $hole }.

## Introduces a note that someone wrote on a move.

study_note = Note: { $comment }

## Studying a game: trying moves as side lines, and writing notes.

study_how_to_explore = Try any move: press Enter, type a hole or click one.
study_only_in_a_side_line = That is for side lines. The game's own moves stay as they are.
study_no_move_to_mark = Step to a move first. A mark goes on a move.
study_needs_the_analysis = Press e for the analysis, whose lines can be followed.
study_still_analysing = The analysis has no line yet.
study_text_is_not_kept = Not saved yet. To quit without it, press Ctrl-C again.
study_saved_with_the_game = Saved with the game, like all that you add here. Press u to undo.
study_saved_in_a_copy = Saved in a copy, among your saved games. Press u to undo.
study_saved_as_a_new_game = Saved as a new game. The original stays as it was.
study_note_on_move = Note on { $number }. { $hole }
study_note_on_start = Note on the start
study_note_advice = It is saved with the game. To remove it, empty it.
study_title = Title
study_title_advice = An empty title takes the old one away.
marked_good = Marked as a good move.
marked_mistake = Marked as a mistake.
marked_brilliant = Marked as a brilliant move.
marked_blunder = Marked as a blunder.
marked_interesting = Marked as an interesting move.
marked_dubious = Marked as a dubious move.
study_earlier_notes = Shown with the notes that are kept among your saved games.
study_outdated_notes = The file has changed, so your earlier notes are only among your saved games.
study_original_stays = Saved among your saved games. { $path } stays as it is.
study_side_line = Side line
study_explore = Explore

## The window that copies a game or a position as text. At most 74 characters.

copy_if_not = If your terminal ignores that, select the text below with the mouse.
copy_too_long = The game is too long to copy.
copy_export_instead = Go back, and press s to write it to a .txt file.
copy_position = The position is sent to the clipboard. Paste it at the menu to open it.
copy_game = The game is sent to the clipboard. Paste it at the menu to open it.

## When a saved game against an outside program is opened.

open_engine_replaced = A saved game never starts a program, so a person plays { $side }. To seat an engine: hus resume --{ $key } ugi:COMMAND

## When a game is opened or pasted.

open_resumed_at_one_keyboard = Both sides now play here. To host this game again: Invite a friend, in the menu.
open_new_among_saved_games = None of your saved games was this one, so it has been added.
# Follows "The paste is no game or position:".
open_single_move = it is a single move, so open its game and paste it there
paste_left_out = The paste was left out: { $problem }
paste_other_game = The paste is another game, so nothing was played. Paste it at the menu.
paste_other_history = The paste has a different history: its move { $number } is { $other_hole }, and yours is { $hole }. Nothing was played.
paste_no_moves = The paste was left out, because no move in it is clear.
paste_nothing_new = The pasted game has no new move after move { $number }. If the chat names one, type it.
open_title = Open a file
open_advice = Choose a file, type its name, or paste a game or a position.
open_file = File:
open_no_match = No file here has that name. Enter tries it, as a path or as moves.
open_no_such_file = There is no file { $path }.
paste_no_game = The paste is no game or position: { $problem }
open_which_rules = Which rules?
open_which_game = Which game?
open_fault = There is a fault: { $problem }
open_rules_missing = The file does not give all its rules. Its moves fit these:
open_rules_in_doubt = The text only hints at its rules. The moves fit these, with different boards:
open_several_games = There are { $count } games here:
open_up_to_fault = { $rules }, up to move { $number }

## The window that saves a game as a file, and the kinds of file. At most 70 characters.

save_as_title = Save as a file to send
save_as_advice = Notes go with the game. You can type another name or a path.
save_as_toml = A saved game, for someone who has hus
save_as_txt = The moves as text, which people and hus can read
save_as_pgn = The same, with every other game of its series
save_as_html = A web page that steps through the game, for anyone
save_as_svg = A picture of this position, for printing

## A number of stones, as on an exported picture.

count_stones =
    { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    }

## Says where a game was saved.

saved_series_is_left_out = This game is one of a series. To write them all, end the file's name in .pgn.
saved_will_be_rewritten = The next move rewrites this file as a saved game, and keeps the original as { $path }.
saved_in_part = Saved only in part, to { $path }. The moves are left out from { $problem }
saved_to = Saved to { $path }.
saved_kept_as = What was there is kept as { $path }.
saved_lives_there = The game now lives there, and is kept up to date.
saved_rewritten = { $path } was rewritten.
saved_conflict = Saved as a new game among your saved games, because something else has changed { $path }.
saved_elsewhere = Saved among your saved games instead: { $problem }.
saved_unlisted = Saved, but your saved games cannot list its file: { $problem }.
saved_failed_with_moves = { $problem }. The game was { $rules }: { $list }
saved_failed_with_text = { $problem }. The game was: { $list }

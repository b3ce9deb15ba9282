# What each variable holds. A template repeats this beside each message that has the variable, and
# the example is used to measure messages whose note says "At most 20 characters".

### $accepted: the values that are allowed, like a whole number
### $action: the label of a button, like give up
### $address: a network address, like 0.0.0.0:4816
### $advice: one or more of the other messages, like Look for a capture.
### $aimed: a number of holes, like 3
### $all: how many there are in all, like 17
### $bar: a progress bar, like ■■■·······
### $better: the better move or the message why_the_better_move, like B3
### $board: a variant and its size, like ǁHūs 4×12
### $bot: a bot's name, like Springbok
### $chance: a chance to win, like 64%
### $column: the number of a column, like 5
### $columns: one of the messages that begin with columns_, like column 3
### $comment: a note that someone wrote, like Too hasty
### $contents: the stones in a row or a column, like 3 in A1 and 2 in A5
### $control: the minutes and the added seconds of a clock, like 5+3
### $count: a number, like 12
### $description: a move or a game in words, like Ana played B5
### $drawn: a number of games, like 2
### $exposed: a number of stones, like 12
### $filled: a number of holes, like 6
### $first: South's time, like Ana 4:07
### $flags: flags for the command line, like --variant owela --holes 12
### $from: a hole, like A10
### $game: the message series_game or series_game_of, like game 2 of 3
### $games: a number of games, like 12
### $given: a number of stones that are given up, like 12
### $grade: how hard a puzzle is, like 3
### $highest: a number, like 32
### $hole: a hole or the move that starts there, like B5
### $holes: a list of holes, like B11 and B12
### $inner: a hole in an inner row, like C5
### $key: a word that is the same in every language, like holes
### $landing: the hole in which a lap's last stone falls, like B5
### $laps: a number of laps, like 4
### $last: the hole in which a move ends or the last item of a list, like B2
### $later: a later move, like B7
### $limit: a number, like 1000
### $line: the number of a line in a file, like 12
### $list: a list, like A1, A2 and A3
### $loser: a player's name, like Ben
### $lost: a number of games, like 2
### $lowest: a number, like 1
### $minutes: a number of minutes, like 10
### $missing: a number of messages, like 12
### $moves: a number of moves, like 12
### $new: a rating, like 1040
### $next: the same side's next move, like A4
### $number: the place of something in a row of them, like 12
### $old: a rating, like 1000
### $opponent: the other side, like North
### $other_chance: a chance to win, like 31%
### $other_count: a number, like 10
### $other_from: a hole, like D7
### $other_hole: another hole or move, like B3
### $other_holes: a list of holes, like C5 and C6
### $other_key: a word that is the same in every language, like truce
### $other_path: the name of a folder, like games
### $other_player: the other player's name, like Ben
### $other_text: words from a file in quotes, like "Ben"
### $outer: a hole in an outer row, like D5
### $pairing: the two players, like Ana v Ben
### $path: the name of a file, like game.toml
### $percent: a share, like 64%
### $playable: a number of holes, like 4
### $player: the name of a player or a side, like Ana
### $port: a network port, like 4816
### $problem: an error with no full stop, like the file is read-only
### $rating: a rating, like 1040
### $reason: one or more whole sentences, like That was B5.
### $replies: the other side's moves in turn, like D7 and then C8
### $reply: a move by the side that answers, like C7
### $result: the result of a game, like South won: North resigned
### $row: the letter of a row, like B
### $rules: the short name of some rules, like ǁHūs 4×12
### $safe: a number of holes, like 5
### $score: the games won by each player, like 2–1
### $scoreline: the players and their score, like Ana 2–1 Ben
### $second: North's time, like Ben 0:09
### $seconds: a number of seconds, like 30
### $side: a side, like South
### $size: a width and a height, like 80×24
### $step: the number of a step, like 2
### $steps: a number of steps, like 3
### $stones: a number of stones, like 12
### $summary: one of the messages about what a move does, like 2 laps, ends in B1
### $taken: a number of stones that are captured, like 12
### $target: a hole, like B5
### $text: words that were typed or read from a file, like "Z9"
### $time: minutes and seconds, like 4:07
### $title: a title or a name, like Sowing
### $version: the program's version, like 1.0.0
### $winner: a player's name, like Ana
### $won: a number of games, like 3

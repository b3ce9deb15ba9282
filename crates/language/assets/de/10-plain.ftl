### Machine translation that no speaker has checked. The notes are in the English files.

plain_for_a_screen_reader = Mit Screenreader tippe board words und dann help.
plain_board_is_off = Das Brett ist aus. Tippe board, um es zu hören.
plain_how_to_get_help = Du kannst jederzeit help oder quit tippen.
plain_how_to_choose_puzzles = Tippe themes für andere Rätselarten, oder help.
plain_how_to_review = Um aus der Partie zu lernen, starte: hus review --plain
plain_go_on = Drücke Enter.
plain_try_again = Die Steine liegen wie zuvor. Versuch es noch mal.
plain_after_the_puzzles = Tippe themes, mistakes oder quit.
plain_reviewing = Prüfe die Züge.
plain_at_the_start = Am Anfang.
plain_in_a_side_line = In einer Variante. Verlass sie mit game.
plain_in_the_game = Wieder in der Partie.
plain_end_of_the_side_line = Die Variante endet hier.
plain_how_to_view = Drücke Enter für jeden Zug. Tippe board fürs Brett, oder help.
plain_how_to_learn = Tippe moment, um sie durchzugehen.
plain_after_a_moment = Tippe moment für den nächsten.
plain_find_better = Tippe einen besseren Zug, oder clue, hint oder why.
plain_no_key_moments = Es gibt keine Wendepunkte.
plain_too_late = Der Zug kam für die letzte Partie zu spät. Gilt er dieser, tippe ihn erneut.
plain_saved = Gespeichert.
plain_side_line = Eine Variante hat { $hole } als Zug { $number }. Hinein geht es mit side.
plain_choose_side_line = Tippe side { $count } für { $hole } als Zug { $number }.
plain_side_lines = Es gibt { $count } Varianten.
plain_your_move = Du bist am Zug.
plain_lesson = Lektion { $number }. { $title }.
plain_step = Schritt { $number }.
plain_times_sign = mal
plain_taken_back = Zurück vor Zug { $number }.
plain_yes = Ja.
plain_lesson_done = { $title }: geschafft.
plain_rules_course_done = Du kennst die Regeln. Tippe practise für eine Partie gegen einen leichten Bot, oder next für den Kurs Gut spielen.
plain_strategy_course_done = Das war die letzte Lektion. Tippe practise für eine Partie, oder quit.
plain_puzzle = Rätsel { $number }.
plain_puzzle_graded = Rätsel { $number }, Stufe { $grade }.
plain_puzzle_mistake = Aus einer deiner Partien.
plain_puzzle_counting = Zählen, Frage { $number }.
plain_choose_theme = Tippe theme und eine Zahl.
plain_found_moment = Wendepunkt gefunden: Zug { $number }, { $hole }.
plain_moment = Wendepunkt { $count }, Zug { $number }: { $description }
plain_unfinished = Noch offen.
plain_to_do_lesson = Starte hus learn --plain und tippe lesson { $number }.
plain_to_do_retry = Tippe mistakes.
plain_to_do_counting = Tippe count.
plain_unfinished_practice = Eine Partie ist offen: { $pairing }. Zum Fortsetzen tippe quit und starte: hus resume --plain { $path }
plain_not_saved = Nicht gespeichert: { $problem }. Speichere woanders mit "save FILE".

plain_language = Die Sprache ist { $title }. Zum Ändern tippe language und dann { $list }.

help_guide_intro = Diese Befehle arbeiten zeilenweise. Jeder erklärt sich, wenn du help tippst.
help_guide_board_words = Tippe in deiner ersten Partie board words. Von da an wird das Brett in Sätzen gelesen.
help_guide_learn = hus learn --plain: Fang hier an. Erst die Regeln, dann gutes Spiel.
help_guide_practise = hus practise --plain: eine Partie gegen einen Bot.
help_guide_play = hus play --plain: eine Partie zu zweit.
help_guide_host = hus host --plain: eine Partie mit jemandem am anderen Rechner.
help_guide_resume = hus resume --plain: deine offene Partie.
help_guide_review = hus review --plain: wo deine letzte Partie kippte.
help_guide_replay = hus replay --plain: deine letzte Partie, Zug für Zug.
help_guide_puzzles = hus puzzles --plain: Rätsel und deine eigenen Fehler.
help_intro = Tippe eine Mulde zum Säen, etwa B5, oder einen dieser Befehle.
help_clue = clue: ein Tipp in Schritten: worauf achten, dann wo, dann der Zug. hint: gleich der Zug. why: ihn durchspielen.
help_undo = undo, redo: einen Zug zurücknehmen oder wiederholen. Nach Tipp oder Rücknahme zählt die Partie nicht für deine Wertung.
help_save = save FILE: die Partie in einer neuen Datei führen oder als .txt, .html oder .svg schreiben. Jeder Zug wird ohnehin gespeichert.
help_copy = copy: die Partie als eine Zeile zum Verschicken. Füge die Antwort hier ein, dann wird ihr Zug gespielt.
help_resign = resign: aufgeben.
help_draw = draw: Remis anbieten.
help_accept = accept, decline: auf ein Remisangebot antworten, oder den Sieg annehmen, wenn ein Bot aufgeben will.
help_clock = clock: beide Zeiten. pause, go: die Uhr anhalten und wieder starten.
help_task = task: die Aufgabe noch einmal.
help_answer = hint: die Lösung.
help_steps = next, back: ein anderer Schritt.
help_lessons = lessons: alle Lektionen. lesson 3: zu dieser.
help_practise = practise: gegen einen Bot spielen.
help_puzzle_clue = clue: Tipp in Schritten. hint: Lösung. why: Versuch und Lösung durchspielen.
help_puzzle_undo = undo: deinen Zug zurücknehmen.
help_puzzles = next, back: ein anderes Rätsel. puzzle 57: dieses.
help_themes = themes: alle Themen. theme 3: zu diesem.
help_count = mistakes: Rätsel aus deinen Partien. count: sagen, wo Züge enden.
help_to_do = todo: was du als Nächstes aus deinen Fehlern lernen kannst.
help_viewer_intro = Drücke Enter für den nächsten Zug oder tippe einen dieser Befehle.
help_step = next, back, start, end. go 12: zu diesem Zug.
help_side = side: in eine Variante, wo eine genannt wird. side 2: in die zweite. game: wieder heraus.
help_viewer_clue = clue: ein Tipp in Schritten. hint: der beste Zug hier.
help_review = review: die Züge bewerten und die Wendepunkte nennen.
help_moment = moment: nächster Wendepunkt, tippe einen besseren Zug. moment 2: dieser.
help_why = why: einen schlechten Zug und den besseren durchspielen.
help_name = name Ben: deinen Namen nennen.
help_hosted_undo = undo: um Rücknahme deines letzten Zugs bitten.
help_rematch = draw: Remis anbieten. rematch: Revanche oder die nächste Partie der Serie.
help_hosted_hint = hint: um Tipps bitten. Wollt ihr beide, schlägt es einen Zug vor.
help_hosted_accept = accept, decline: auf ein Angebot antworten. withdraw: deins zurückziehen.
help_hosted_resign = resign: aufgeben.
help_hosted_clock = clock: beide Zeiten. pause: um eine Pause bitten. go: deine Uhr starten.
help_hosted_review = review: die Partie durchgehen, wenn sie vorbei ist.
help_host = Der Gastgeber hat außerdem invitation für die Zeilen zum Verschicken, save FILE und claim, falls der Gast wegbleibt.
help_watcher_intro = Du schaust zu und erfährst jeden Zug.
help_watcher_clock = clock: beide Zeiten.
help_ask = Abfragen: board, mine, row A, column 5, hole B5, moves, captures, threats, preview, last, rules.
help_repeat = repeat: noch einmal hören. questions: mehr dazu und weitere. quit: beenden.
help_board = board: das Brett. mine: deine zwei Reihen. row A. column 5. hole B5. score.
help_row = Eine volle Reihe wird als Zahlen gelesen, ab Spalte 1.
help_moves = moves: die spielbaren Mulden.
help_captures = captures: jeder mögliche Raub.
help_threats = threats: was die andere Seite rauben könnte. threats B5: nach diesem Zug.
help_preview = preview: kurz jeder Zug. preview B5: dieser, Runde für Runde.
help_after = after B5: deine Reihen nach diesem Zug. aims B5: die Mulden, die dann zielen.
help_kept_back = Manche Lektionen und Rätsel verraten das nicht, damit du selbst zählst.
help_last = last: die letzten zwei Züge. last 6: mehr. laps: der letzte Zug in Runden.
help_rules = rules: die Regeln. rules all: mit Spielarten. story: die Geschichte.
help_board_style = board off: das Brett nur auf Anfrage. board words oder board grid: bei jeder Änderung.
help_language = language: die Sprache nennen. language de: sie ändern.

clock_time_you = du { $time }
clock_time_you_short = du { $time } und in Zeitnot
clock_time = { $player } { $time }
clock_time_short = { $player } { $time } und in Zeitnot
clock_both_times = Uhr: { $first }, { $second }.

answer_no_move_yet = Es wurde noch nicht gezogen.
answer_empty = leer
answer_in_every_hole = { $stones } in jeder Mulde
answer_row = Reihe { $row }: { $contents }.
answer_from_column = Ab Spalte { $column }: { $list }
answer_stones_in = { $stones } in { $hole }
answer_column = Spalte { $column }: { $contents }.
answer_hole_empty = { $hole } ist leer.
answer_hole =
    { $stones ->
        [one] { $stones } Stein in { $hole }.
       *[other] { $stones } Steine in { $hole }.
    }
answer_playable = Spielbar: { $list }.
answer_nothing_playable = Keine Mulde ist spielbar.
answer_score =
    { $stones ->
        [one] Süd hat { $stones } Stein, Nord { $count }.
       *[other] Süd hat { $stones } Steine, Nord { $count }.
    }
answer_this_game = Gespielt wird { $title }, mit { $count } Spalten.
answer_more_laps =
    { $laps ->
        [one] Und danach noch { $laps } Runde
       *[other] Und danach noch { $laps } Runden
    }
answer_rows_after = Nach { $hole }: { $description }
answer_no_capture = Kein Raub ist möglich.
answer_safe = Sicher: { $holes }.
answer_losing = Verliert die Partie: { $holes }.
answer_giving_up = Gibt { $stones } ab: { $holes }.
answer_aim = { $hole } auf { $landing }
answer_nothing_aimed = Zielend nach { $hole }: nichts.
answer_aimed = Zielend nach { $hole }: { $list }.
answer_wins = { $hole } siegt.
answer_takes_and_wins = { $hole } raubt { $stones } aus { $columns } und siegt.
answer_takes = { $hole } raubt { $stones } aus { $columns }.
answer_takes_safely = { $hole } raubt { $stones } aus { $columns } und ist sicher.
answer_takes_and_loses = { $hole } raubt { $stones } aus { $columns } und verliert die Partie.
answer_takes_and_gives = { $hole } raubt { $stones } aus { $columns } und gibt { $given } ab.
answer_in_danger =
    { $count ->
        [one] In Gefahr: Spalte { $list }.
       *[other] In Gefahr: Spalten { $list }.
    }

the_rules_move_anticlockwise = Nimm alle Steine aus einer deiner Mulden auf, in der mindestens zwei liegen. Säe sie rund um deine beiden Reihen, einen in jede Mulde, gegen den Uhrzeigersinn. Das ist eine Runde. Wie es weitergeht, hängt davon ab, wohin der letzte Stein fällt:
the_rules_move_clockwise = Nimm alle Steine aus einer deiner Mulden auf, in der mindestens zwei liegen. Säe sie rund um deine beiden Reihen, einen in jede Mulde, im Uhrzeigersinn. Das ist eine Runde. Wie es weitergeht, hängt davon ab, wohin der letzte Stein fällt:
the_rules_move_captures_no_lift = 2. In eine Innenmulde mit Steinen, gegenüber einer Innenmulde mit Steinen: Du raubst beide Mulden des Gegners in dieser Spalte und säst diese Steine ab der nächsten Mulde weiter. Deine eigenen Steine bleiben liegen, wo du gelandet bist.
the_rules_move_captures_lift = 2. In eine Innenmulde mit Steinen, gegenüber einer Innenmulde mit Steinen: Du raubst beide Mulden des Gegners in dieser Spalte und säst diese Steine ab der nächsten Mulde weiter. Nimm auch deine eigenen Steine auf, wo du gelandet bist, und säe sie mit.
the_rules_move_captures_full_no_lift = 2. In eine Innenmulde mit Steinen, gegenüber zwei Mulden, die beide Steine haben: Du raubst beide Mulden des Gegners in dieser Spalte und säst diese Steine ab der nächsten Mulde weiter. Deine eigenen Steine bleiben liegen, wo du gelandet bist.
the_rules_move_captures_full_lift = 2. In eine Innenmulde mit Steinen, gegenüber zwei Mulden, die beide Steine haben: Du raubst beide Mulden des Gegners in dieser Spalte und säst diese Steine ab der nächsten Mulde weiter. Nimm auch deine eigenen Steine auf, wo du gelandet bist, und säe sie mit.

plain_how_to_give_a_name = Tippe name und dann deinen Namen, um ihn zu nennen.
plain_no_name_given = Tippe deinen Namen hinter das Wort, etwa name Ben.
plain_how_to_leave_the_review = Mit quit geht es zurück zur Partie.
plain_last_message = Die Nachricht zur beendeten Partie:
plain_back_at_the_game = Zurück in der Partie.
plain_only_for_the_host = Das kann nur der Gastgeber. Beim Gehen bekommst du die Partie als Text.
plain_guest_not_joined = Der Gast ist noch nicht da.
plain_after_series_game = Tippe next für die nächste Partie, review oder quit.
plain_after_hosted_game = Tippe rematch, review oder quit.
plain_clock_paused = Die Uhr ist angehalten. Tippe go oder einen Zug.
plain_your_clock_stopped = Deine Uhr steht. Tippe go oder einen Zug.
plain_other_game = Das ist eine andere Partie, nichts wurde gespielt. Gib sie dort oder in einer neuen ein.
plain_how_to_claim = Tippe claim für den Sieg, oder quit, um die Partie für später aufzuheben.
plain_how_to_take_the_win = Tippe accept für den Sieg, oder spiel zu Ende.
plain_player_to_answer = { $player }, tippe accept oder decline.
plain_how_to_answer = Tippe accept oder decline.

input_too_long = Nein: Die Zeile ist zu lang.
input_hints_are_off = Nein: Zu zweit sind Tipps aus, außer die Einstellungen erlauben sie.
input_no_file_name = Nein: save braucht einen Dateinamen.
input_file_exists = Nein: Die Datei gibt es schon. Nimm einen anderen Namen.
input_no_such_row = Nein: Die Reihen heißen A, B, C und D, die Spalten haben Nummern.
input_no_such_style = Nein: Fürs Brett gibt es grid, words oder off.
input_gives_it_away = Nein: Das würde die Lösung verraten. Zähle selbst.
input_nothing_further = Nein: Danach kommt nichts.
input_nothing_earlier = Nein: Davor kommt nichts.
input_no_move_wanted = Nein: Züge testen kannst du nur an einem offenen Wendepunkt.
input_no_side_line = Nein: Hier beginnt keine Variante.
input_nothing_to_compare = Nein: Hier gibt es keine zwei Züge zu vergleichen.
input_no_hint_here = Nein: In der Übung gibt es keine Tipps. Zähle selbst.
input_not_understood = Nein: Das ist keine Mulde wie B5 und kein Befehl. Die Befehle nennt help.
input_nothing_to_undo = Nein: Es gibt keinen Zug zum Zurücknehmen.
input_nothing_to_redo = Nein: Es gibt keinen Zug zum Wiederholen.
input_not_your_turn = Nein: Du bist nicht am Zug.
input_no_offer = Nein: Es gibt kein Angebot.
input_failed = Nein: { $problem }.
input_refused = Nein. { $reason }
input_column = Nein: Nenne eine Spalte von { $lowest } bis { $highest }.
input_moves = Nein: Nenne eine Anzahl Züge von { $lowest } bis { $highest }.
input_move = Nein: Nenne einen Zug von { $lowest } bis { $highest }.
input_lesson = Nein: Nenne eine Lektion von { $lowest } bis { $highest }.
input_theme = Nein: Nenne ein Thema von { $lowest } bis { $highest }.
input_puzzle = Nein: Nenne ein Rätsel von { $lowest } bis { $highest }.
input_moment = Nein: Nenne einen Wendepunkt von { $lowest } bis { $highest }.
input_side_line = Nein: Nenne eine Variante von { $lowest } bis { $highest }.

report_analysis =
    { $moves ->
        [one] { $rules }: { $side } am Zug, { $moves } Zug tief gesucht.
       *[other] { $rules }: { $side } am Zug, { $moves } Züge tief gesucht.
    }
report_whose_chance = Die Chance gilt für { $side } unter normalen Spielern, Wert und Beweise bei bestem Spiel.
report_move = Zug
report_chance = Chance
report_score = Wert
report_proved = Bewiesen
report_line = Zugfolge
report_game_over = { $rules }: Die Partie ist aus. { $result }
report_your_chance = Deine Chance
report_players_chance = Chance für { $player }

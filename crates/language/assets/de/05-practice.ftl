### Machine translation that no speaker has checked. The notes are in the English files.

practice_title = Gegen einen Bot üben
practice_opponent = Gegner
practice_your_side = Deine Seite
practice_resume = Fortsetzen
practice_to_do = Aufgabe
practice_winning_side = die Seite, die hier bei perfektem Spiel siegt
practice_opening_is_played = die ersten Züge sind für beide vorgegeben
practice_no_rating_yet = Die erste Partie bringt dir eine Wertung.
practice_looking_for_mistakes = Sehe deine Partien durch…
practice_just_play = Spiele eine Partie. Was du übersiehst, steht dann hier.
practice_planned_game = Du spielst { $side } gegen { $bot }, auf { $rules }
practice_unfinished_game =
    { $moves ->
        [one] { $pairing }, nach { $moves } Zug
       *[other] { $pairing }, nach { $moves } Zügen
    }
practice_next_game = Du spielst { $side } gegen { $bot }
practice_by_turns = im Wechsel, nun { $side }
practice_score = { $won } gewonnen, { $lost } verloren
practice_score_with_draws = { $won } gewonnen, { $lost } verloren, { $drawn } remis
practice_rating =
    { $games ->
        [one] Deine Wertung nach { $games } Partie: { $rating }.
       *[other] Deine Wertung nach { $games } Partien: { $rating }.
    }
practice_won = ✓ Sieg
practice_won_threats_off = ✓ Sieg ohne Drohungen
practice_won_preview_off = ✓ Sieg ohne Vorschau
to_do_retry =
    { $count ->
        [one] Übe an einem Fehler aus deinen Partien
       *[other] Übe an { $count } Fehlern aus deinen Partien
    }
to_do_lesson = Mach die Lektion „{ $title }“
to_do_counting = Zähle wie am Holzbrett, wo Züge enden

practice_how_to_climb = Jede Partie ohne Tipps und Rücknahmen ändert deine Wertung.
practice_about_side = Die Seiten wechseln nach jeder Partie, außer eine steht am Start auf Verlust.
practice_about_resume = Diese Partie ist noch offen. Enter setzt sie fort.
practice_lost_seat = Vom üblichen Start verliert { $side } nachweislich: Der Bot muss patzen.
practice_uncounted_small_board = Eine Partie mit weniger als { $count } Mulden zählt nicht für die Leiter.
practice_uncounted_helped = Eine Partie mit Tipp, Analyse oder Rücknahme zählt nicht für die Leiter.
to_do_lesson_about = Sie hätte dir in deinen Partien { $count } Fehler erspart.
to_do_retry_about_lesson = Meist hieß die Antwort „{ $title }“.
to_do_retry_about = Finde die Züge, die du übersehen hast.
to_do_counting_about = Kein Fehler wartet. Lerne, ohne Vorschau auszukommen.

rating_provisional = Sie ist noch vorläufig.
rating_scored_before = Die Partie war schon einmal aus. Nur jenes Ergebnis zählt.
rating_rose = Deine Wertung stieg von { $old } auf { $new }.
rating_fell = Deine Wertung fiel von { $old } auf { $new }.
rating_stays = Deine Wertung bleibt { $rating }.
rating_first = Deine erste Wertung: { $rating }.
rating_first_win = Erster Sieg gegen { $bot }!
rating_win_threats_off = { $bot } ohne Drohungsanzeige besiegt!
rating_win_preview_off = { $bot } ohne Vorschau besiegt!
rating_next_on_holes = Nun wartet { $bot } ({ $rating }), mit { $count } Mulden.
rating_next = Nun wartet { $bot } ({ $rating }).

practice_left_unfinished = Eine Partie ist offen: { $pairing }. Du findest sie im Menü unter Üben.

puzzles_title = Rätsel
puzzles_from_games = Ein bester Zug, bei Gleich- oder Rückstand
puzzles_finishing = Den Sieg holen
puzzles_for_a_wooden_board = Fürs Holzbrett
puzzles_gathering = Suche Fehler in deinen Partien…
puzzles_mixed = Gemischt
puzzles_mistakes = Meine Fehler
puzzles_counting = Zählen
puzzles_big_capture = Der große Raub
puzzles_defence = Die einzige Abwehr
puzzles_decline = Vorsicht, Köder
puzzles_double_threat = Die Doppeldrohung
puzzles_win_in = Sieg in { $moves }
puzzles_about_mixed = Die vier Themen im Wechsel. Löst du sie, werden sie schwerer, sonst leichter.
puzzles_about_mistakes = Die Wendepunkte deiner beendeten Partien. Was du verfehlst, kommt wieder.
puzzles_about_counting = Eine kurze Übung: Sag ohne Vorschau, wo ein Zug endet.
puzzles_about_big_capture = Zähle die Runden selbst, ohne Vorschau.
puzzles_about_defence = Deine Steine sind bedroht, und nur ein Zug rettet sie.
puzzles_about_decline = Ein Raub lockt, kostet aber mehr, als er bringt.
puzzles_about_double_threat = Bereite zwei Raubzüge zugleich vor.
puzzles_about_grade = Du bist auf Stufe { $grade } von { $all }.
puzzles_about_win_in = Nur ein erster Zug siegt gegen die beste Abwehr so schnell.
puzzles_progress_no_mistakes = aus deinen Partien
puzzles_progress_mistakes = { $count } zu lernen
puzzles_progress_no_counts = wo ein Zug endet
puzzles_progress_counted = { $count } richtig gezählt
puzzles_progress_solved = { $count } von { $all } gelöst
puzzles_no_mistakes_today = Für heute keine Fehler mehr. Was du verfehlt hast, kommt morgen wieder.
puzzles_no_mistakes_yet = Noch keine Fehler. Beende eine Partie, dann stehen ihre Wendepunkte hier.
puzzles_no_mistakes_left = In den geprüften Partien ist kein Fehler mehr übrig. Spiele noch eine.
puzzles_last_mistakes = Das war der letzte. Für ungelöste und ältere öffne Meine Fehler erneut.
puzzles_last_counting = Das war die Übung. Versuch nun eine Partie ohne Vorschau.
puzzles_last_other = Das war das letzte Rätsel dieser Art.

puzzle_title_win = Rätsel { $number } · { $rules } · Sieg in { $moves }
puzzle_title_best = Rätsel { $number } · { $rules } · Stufe { $grade } von { $all }
puzzle_title_mistake = Meine Fehler · { $rules }
puzzle_title_counting = Zählen · { $number } von { $all }
puzzle_rule_full_columns = Hier raubt man nur volle Spalten.
puzzle_rule_lift = Beim Raub nimmst du eigene Steine mit.
puzzle_task_win_now = Gewinne jetzt: Lass Nord keine Mulde mit zwei Steinen.
puzzle_task_win = Süd zieht und siegt in { $moves } Zügen, egal was Nord tut.
puzzle_task_mistake = Als { $side } hast du hier { $hole } gespielt. Was ist besser?
puzzle_task_counting = In welcher Mulde endet der Zug { $hole }?
puzzle_task_big_capture = Finde den Zug, der am meisten raubt.
puzzle_task_defence = Finde die einzige Abwehr.
puzzle_task_decline = Der Raub ist ein Köder. Finde den besten stillen Zug.
puzzle_task_double_threat = Finde den Zug, der in zwei Spalten je einen Raub ab vier Steinen vorbereitet.
puzzle_task_threat = Nord droht mit { $reply }, { $stones } aus { $columns } zu rauben. Finde die einzige Abwehr.
puzzle_tip_one_lap = Zähle ab der nächsten Mulde eine je Stein: Reihe A entlang, dann Reihe B zurück.
puzzle_tip_relay = Trifft der letzte Stein auf Steine, nimm alle auf, auch ihn, und zähl weiter.
puzzle_tip_one_more = Eine Runde hat immer einen Stein mehr, als vor der Landung in der Mulde lag.
puzzle_tip_passed = Jede Mulde am Weg bekommt einen Stein, und jede aufgenommene ist leer.
puzzle_tip_landing = Merk dir nur, wo jede Runde landet und was dann in dieser Mulde liegt.
puzzle_tip_capture = Dieser Zug raubt. Nords Steine werden ab der nächsten Mulde weitergesät.

puzzle_does_not_count = Abgehakt wird nur ein erster Versuch ohne Tipp.
puzzle_thinking = Überlege…
puzzle_right_so_far = Bisher richtig. Nun siege in { $moves } Zügen.
puzzle_no_win = Nord konnte noch ziehen, das war also kein Sieg.
puzzle_no_win_in =
    { $moves ->
        [one] Nach dieser Antwort reicht { $moves } Zug nicht mehr zum Sieg.
       *[other] Nach dieser Antwort reichen { $moves } Züge nicht mehr zum Sieg.
    }
puzzle_solved_no_move = ✓ Gelöst: Nord hat keinen Zug mehr.
puzzle_solved_any_move = ✓ Gelöst: Ab hier siegt jeder Zug.
puzzle_won_with_hint = Gewonnen, mit Tipp. Löse es später allein, dann zählt es.
puzzle_solved = ✓ Gelöst: { $hole }.
puzzle_found = Ja, { $hole }.
puzzle_comes_back = Es kommt wieder.
puzzle_count_lap = { $stones } bis { $landing }
puzzle_count_right = ✓ Ja, { $last }. { $hole } sät { $list }, wo nichts lag.
puzzle_count_wrong = Nein, nicht { $other_hole }. { $hole } sät { $list }, wo nichts lag.
puzzle_wrong_played = Genau das hattest du gespielt. { $reason }
puzzle_wrong_captures_nothing = { $hole } raubt nichts, aber ein Raub geht.
puzzle_wrong_captures_too_few = { $hole } raubt { $stones }, aber es geht mehr.
puzzle_wrong_threatens_nothing = { $hole } droht nichts.
puzzle_wrong_threatens_too_little = { $hole } bedroht { $stones }, aber nicht in zwei Spalten je vier oder mehr.

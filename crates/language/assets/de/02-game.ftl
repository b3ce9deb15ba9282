### Machine translation that no speaker has checked. The notes are in the English files.

list_and = { $list } und { $last }
list_or = { $list } oder { $last }

name_you = Du
name_first_player = Spieler 1
name_second_player = Spieler 2
name_own_seat = du

pairing_you_first = Du gegen { $player }
pairing_you_second = { $player } gegen dich
pairing_by_names = { $player } gegen { $other_player }

to_move_with_choices =
    { $count ->
        [one] { $player } ist am Zug, mit { $count } Möglichkeit: { $list }
       *[other] { $player } ist am Zug, mit { $count } Möglichkeiten: { $list }
    }
to_move = { $player } ist am Zug
to_move_sentence = { $player } ist am Zug.

board_moves = Züge
board_opening = Eröffnung
board_end_mark = Ende

board_to_move = am Zug
board_sowing = sät
board_preview = Vorschau
board_paused = Pause
board_thinking = überlegt

play_title = { $rules } · Zug { $number }
play_laps_need_the_preview = Die Runden gehören zur Vorschau. Zum Einschalten drücke ? und wähle Vorschau.
play_looking_for_a_hint = Suche einen Tipp…
play_looking_back = Das Ergebnis bleibt gespeichert. Ein Zug hier startet neu, ohne Wertung.
play_only_the_first_pasted_move = Nur der erste eingefügte Zug wurde gespielt: Antworten muss dein Gegner.
play_opening_move = Faire Eröffnung: Zug { $number } von { $all }. Jede Taste überspringt sie.
play_not_saved = Nicht gespeichert: { $problem }. Mit s speicherst du woanders.

move_quiet =
    { $laps ->
        [one] { $laps } Runde, endet in { $last }
       *[other] { $laps } Runden, endet in { $last }
    }
move_captures =
    { $laps ->
        [one] { $laps } Runde, raubt { $stones } aus { $columns }, endet in { $last }
       *[other] { $laps } Runden, raubt { $stones } aus { $columns }, endet in { $last }
    }
move_stopped =
    { $laps ->
        [one] { $laps } Runde, vom Rundenlimit in { $last } gestoppt
       *[other] { $laps } Runden, vom Rundenlimit in { $last } gestoppt
    }
move_captures_stopped =
    { $laps ->
        [one] { $laps } Runde, raubt { $stones } aus { $columns }, vom Rundenlimit in { $last } gestoppt
       *[other] { $laps } Runden, raubt { $stones } aus { $columns }, vom Rundenlimit in { $last } gestoppt
    }
move_wins = { $summary } und siegt

columns_one = Spalte { $column }
columns_few = Spalte { $list }
columns_many = { $count } Spalten

move_how_to = Säe eine deiner Mulden mit mindestens zwei Steinen.
preview_whole_move = Vorschau { $hole }: das Brett nach dem ganzen Zug. Zurück mit Esc.
preview_lap = Vorschau { $hole }: das Brett am Ende von Runde { $number } von { $all }. Zurück mit Esc.
move_you_played = Dein Zug { $hole }: { $summary }
move_played = { $player } spielt { $hole }: { $summary }
move_dealt = Eröffnung: { $side } spielt { $hole }: { $summary }
lap_sowing_lifted = Runde { $number }: sät { $stones } Steine: { $taken } aus dem Raub und { $count } aus { $from }
lap_sowing_captured =
    { $stones ->
        [one] Runde { $number }: sät { $stones } geraubten Stein aus Spalte { $column }
       *[other] Runde { $number }: sät { $stones } geraubte Steine aus Spalte { $column }
    }
lap_sowing = Runde { $number }: sät { $stones } Steine aus { $from }
lap_ends =
    { $stones ->
        [one] Runde { $number }: { $stones } Stein bis { $landing }, zuvor leer: Der Zug endet
       *[other] Runde { $number }: { $stones } Steine bis { $landing }, zuvor leer: Der Zug endet
    }
lap_stopped =
    { $stones ->
        [one] Runde { $number }: { $stones } Stein bis { $landing }, wo das Rundenlimit den Zug stoppt
       *[other] Runde { $number }: { $stones } Steine bis { $landing }, wo das Rundenlimit den Zug stoppt
    }
lap_goes_on =
    { $stones ->
        [one] Runde { $number }: { $stones } Stein bis { $landing }, schon gefüllt: nimmt alle { $count } auf
       *[other] Runde { $number }: { $stones } Steine bis { $landing }, schon gefüllt: nimmt alle { $count } auf
    }
lap_captures =
    { $stones ->
        [one] Runde { $number }: { $stones } Stein bis { $landing }, schon gefüllt: raubt { $taken } aus { $holes }
       *[other] Runde { $number }: { $stones } Steine bis { $landing }, schon gefüllt: raubt { $taken } aus { $holes }
    }
lap_captures_and_lifts =
    { $stones ->
        [one] Runde { $number }: { $stones } Stein bis { $landing }: raubt { $taken } aus { $holes }, nimmt { $count } aus { $landing } mit
       *[other] Runde { $number }: { $stones } Steine bis { $landing }: raubt { $taken } aus { $holes }, nimmt { $count } aus { $landing } mit
    }
move_in_the_hand =
    { $stones ->
        [one] In der Hand: { $stones } Stein
       *[other] In der Hand: { $stones } Steine
    }
move_typing = Mulde: { $hole }
move_choose_answer = Setze den Cursor auf deine Antwort oder tippe sie: { $hole }

opening_played = Für gleiche Chancen gab es vorab eine Eröffnung: { $list }.
opening_nama = Nama-Eröffnung { $number }: Süd legte { $from } nach { $holes }, Nord { $other_from } nach { $other_holes }.
opening_nama_south = Nama-Eröffnung { $number }: Süd legt die zwei Steine aus { $from } nach { $holes }.
opening_nama_north = Nama-Eröffnung { $number }: Nord macht es nach, von { $from } nach { $holes }.

result_agreed = Remis vereinbart
result_repetition = Remis: dreimal dieselbe Stellung
result_stated_draw = Remis laut Aufzeichnung
result_no_moves = { $winner } siegt: { $loser } hat keine Mulde mit zwei Steinen mehr
result_no_moves_you_won = Du siegst: { $loser } hat keine Mulde mit zwei Steinen mehr
result_no_moves_you_lost = { $winner } siegt: Du hast keine Mulde mit zwei Steinen mehr
result_resigned = { $winner } siegt: { $loser } hat aufgegeben
result_resigned_you_won = Du siegst: { $loser } hat aufgegeben
result_resigned_you_lost = { $winner } siegt: Du hast aufgegeben
result_forfeited = { $winner } siegt: { $loser } verliert kampflos
result_forfeited_you_won = Du siegst: { $loser } verliert kampflos
result_forfeited_you_lost = { $winner } siegt: Du verlierst kampflos
result_time = { $winner } siegt: { $loser } hat keine Zeit mehr
result_time_you_won = Du siegst: { $loser } hat keine Zeit mehr
result_time_you_lost = { $winner } siegt: Deine Zeit ist um
result_stated = { $winner } siegt laut Aufzeichnung
result_stated_you_won = Du siegst laut Aufzeichnung

headline_draw = Remis
headline_you_win = Du siegst
headline_wins = { $winner } siegt

figures_no_capture =
    { $moves ->
        [one] In { $moves } Zug wurde nichts geraubt.
       *[other] In { $moves } Zügen wurde nichts geraubt.
    }
figures_your_capture =
    Größter Raub in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }: { $stones ->
        [one] { $stones } Stein
       *[other] { $stones } Steine
    }, von dir in Zug { $number }.
figures_capture =
    Größter Raub in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }: { $stones ->
        [one] { $stones } Stein
       *[other] { $stones } Steine
    }, von { $player } in Zug { $number }.

illegal_off_board = { $hole } gibt es auf diesem Brett nicht
illegal_opponents_hole = { $hole } gehört { $opponent }, aber { $side } ist am Zug
illegal_empty = { $hole } ist leer: Ein Zug braucht mindestens zwei Steine
illegal_single_stone = { $hole } hat nur einen Stein: Ein Zug braucht mindestens zwei
illegal_game_over = die Partie ist schon vorbei

refusal_not_your_turn = Du bist nicht am Zug.
refusal_stale = Die Partie hat sich seit diesem Zugwunsch geändert.
refusal_nothing_to_undo = Es gibt keinen Zug zum Zurücknehmen.
refusal_nothing_to_redo = Es gibt keinen Zug zum Wiederholen.
refusal_no_offer = So ein Angebot gibt es gerade nicht.
refusal_answer_first = Antworte erst auf das Angebot deines Gegenübers.
refusal_awaiting_answer = Dein Gegenüber hat noch nicht geantwortet.
refusal_already_offered = Du hast schon gefragt. Dein Gegenüber kann es noch anbieten.
refusal_withdrew_another = Du hast eben ein Angebot zurückgezogen. Frag nach einem Zug wieder.
refusal_guest_is_away = Dein Gegenüber ist gerade nicht da.
refusal_too_soon_to_claim = Den Sieg kannst du fordern, wenn der Gast { $seconds } s lang weg ist.
refusal_not_over = Die Partie läuft noch.
refusal_hints_are_on = Tipps sind schon an.
refusal_no_running_clock = Es läuft keine Uhr.
refusal_not_your_clock = Nur wer am Zug ist, kann die Uhr starten.
refusal_already_named = Dein Platz hat schon einen Namen.
refusal_name_is_taken = So heißt schon dein Gegenüber. Wähle einen anderen Namen.
refusal_not_while_hosted = Das geht in einer Netzpartie nicht.
refusal_no_seat = Du spielst nicht mit, kannst also nichts ändern.
refusal_too_many_moves = Die Partie hat das Limit von { $limit } Zügen erreicht.
refusal_too_deep = Varianten gehen höchstens { $limit } Ebenen tief.
refusal_other_to_move = { $player } ist am Zug.
refusal_still_thinking = { $player } überlegt noch.
refusal_hints_need_agreement = Tipps gibt es nur, wenn ihr beide wollt. Frag mit i.
refusal_hints_between_people = Zu zweit sind Tipps aus. Erlaube sie in den Einstellungen (Taste ,).
refusal_hints_until_end_hosted = Tipps gibt es erst nach der Partie, außer ihr wollt beide.
refusal_hints_until_end = Zu zweit gibt es Tipps erst nach der Partie.

threat_none = { $side } könnte nichts rauben.
threat_win = { $side } könnte mit { $hole } siegen.
threat_capture = { $side } könnte { $stones } rauben, mit { $reply }.
threat_now_none = Im Moment könnte { $side } nichts rauben.
threat_now_win = Im Moment könnte { $side } mit { $reply } siegen.
threat_now_capture = Im Moment könnte { $side } { $stones } rauben, mit { $reply }.
threat_after_none = Nach { $hole } könnte { $side } nichts rauben.
threat_after_win = Nach { $hole } könnte { $side } mit { $reply } siegen.
threat_after_capture = Nach { $hole } könnte { $side } { $stones } rauben, mit { $reply }.
threat_counts =
    Nach { $hole }: { $filled ->
        [one] { $filled } Innenmulde
       *[other] { $filled } Innenmulden
    } gefüllt ({ $safe } sicher), { $playable ->
        [one] { $playable } Außenmulde
       *[other] { $playable } Außenmulden
    } spielbar, { $aimed } zielend.

choices_hole = Zug
choices_takes = raubt
choices_gives = gibt
choices_chances = Siegchance
choices_best_play = Bei bestem Spiel

choices_takes_strip = Raubt:
choices_takes_and_gives_strip = Raubt/gibt:
choices_chances_strip = Chance:
choices_best_play_strip = Bestes Spiel:
choices_no_captures = Kein Zug raubt.
choices_more = und noch { $count }

choices_wins = siegt
choices_loses = verl.

clock_hurry = schnell
clock_none = Diese Partie hat keine Uhr.
clock_south = S
clock_north = N
clock_after_move = { $description } (noch { $time })
clock_paused = Die Uhr ist angehalten. Weiter mit Enter.
clock_yours_stopped = Deine Uhr steht. Starte sie mit Enter.
clock_others_stopped = { $player } muss die eigene Uhr erst starten.

series_game = Partie { $number }
series_game_of = Partie { $number } von { $games }
series_introduction = Dies ist { $game }. Stand: { $scoreline }.
series_drawn = Die Serie endet remis, { $score }.
series_level = In der Serie steht es { $score }.
series_you_win = Du gewinnst die Serie { $score }.
series_you_lead = Du führst { $score }.
series_wins = { $player } gewinnt die Serie { $score }.
series_leads = { $player } führt { $score }.
series_press_for_next = Drücke n für { $game }.
series_head_to_head = Eure Bilanz im ganzen Archiv: { $scoreline }.
series_with_draws = { $score }, bei { $drawn } Remis

actions_title = Was du hier tun kannst
actions_search = Suche:
actions_advice = tippen oder mit ↓ und Enter wählen. Esc schließt
actions_no_match = Dazu passt hier nichts.
actions_more = scrolle für { $count } weitere

legend_title = Zeichen auf dem Brett
legend_move = Start, Weg und Ende
legend_captured = was der Zug raubt
legend_result = Steine jetzt und danach
legend_threatened = was eine Antwort rauben kann
legend_last_move = letzter Zug und seine Beute
legend_mistake = ein Fehler, im Rückblick

screen_waiting_for_a_write = Warte, bis alles geschrieben ist.
screen_still_working = Es dauert noch. Esc beendet das Warten.
screen_keys_are_latin = Die Tasten sind lateinische Buchstaben: Stell die Tastatur um.
screen_keys_unreadable = kann keine Tasten vom Terminal lesen
screen_nowhere_to_paste = Nicht eingefügt: Hier wird kein Text erwartet.
screen_paste_too_long = Nicht eingefügt: Der Text ist länger als 1 MiB.
screen_theme_needs_colours = Brettfarben brauchen 256 Farben. Hat das Terminal sie, nimm --colours 256.
screen_too_small = Zu klein: { $size } nötig. Fenster vergrößern.
settings_changed_for_now = Nur vorerst geändert: { $problem }

confirm_title = Bist du sicher?
confirm_how_to_answer = Für „{ $action }“ drücke ← und dann Enter.
confirm_you_give_up = Gibst du diese Partie auf?
confirm_give_up = Gibt { $player } diese Partie auf?
button_give_up = aufgeben
button_play_on = weiterspielen
confirm_agree_draw = Wollen { $player } und { $other_player } beide ein Remis?
button_agree = zustimmen
confirm_offer_draw_to_bot = Remis anbieten? Nimmt { $bot } an, ist die Partie vorbei.
button_offer = anbieten
confirm_offer_draw = Remis anbieten? Wird es angenommen, ist die Partie vorbei.
confirm_accept_draw = Remis annehmen? Das beendet die Partie.
button_not_yet = noch nicht
confirm_ask_to_take_back = Fragen, ob du deinen letzten Zug zurücknehmen darfst?
button_ask = fragen
confirm_accept_take_back = Darf dein Gegenüber den Zug zurücknehmen?
confirm_hints_for_both = Tipps für euch beide, bis zum Ende der Partie? Beide müssen Ja sagen.
confirm_claim = Den Sieg fordern? Dein Gegenüber verliert dann kampflos.
button_claim = fordern
button_wait = warten
confirm_save_hosted_game = In eine Datei deiner Wahl schreiben? Jeder Zug wird ohnehin gespeichert.
button_name_a_file = Datei nennen
button_go_back = zurück
confirm_stop_hosting = Alle Verbindungen trennen? Die Partie bleibt erhalten. Ist sie noch offen, lädt Fortsetzen mit derselben Zeile wieder ein.
button_stop = trennen
button_stay = bleiben
confirm_leave_unsaved = Die Partie ließ sich nicht speichern. Trotzdem gehen? Oder bleib und speichere sie mit s woanders.
button_leave = gehen
confirm_delete_move = { $hole } samt Notiz löschen?
confirm_delete_moves =
    { $moves ->
        [one] { $hole } und { $moves } Zug danach samt Notizen löschen?
       *[other] { $hole } und die { $moves } Züge danach samt Notizen löschen?
    }
button_delete = löschen
button_keep = behalten
confirm_promote = Diese Variante zur Partie machen? Sie wird neu gespeichert, mit den alten Zügen als Variante.
button_promote = aufwerten
button_leave_it = so lassen
confirm_replace = { $path } gibt es schon. Ersetzen?
button_replace = ersetzen
button_rename = umbenennen
confirm_take_off_list = { $description } aus der Liste entfernen? Die Datei bleibt.
button_take_off = entfernen
confirm_delete_game = { $description } löschen? Du kannst die Partie zurückholen.
confirm_delete_for_good = Das ist endgültig. { $description } löschen?
button_delete_for_good = für immer löschen

### Machine translation that no speaker has checked. The notes are in the English files.

language_name = Deutsch

menu_title = ǁHūs und Owela · Namibias Mancala mit vier Reihen
menu_new_game = Neue Partie
menu_new_game_remark = an dieser Tastatur
menu_new_game_about = Gegen Freunde oder Bots, auf jedem Brett.
menu_practise = Üben
menu_practise_remark = gegen { $bot }
menu_practise_about_rating = Deine Wertung ist { $rating }, also wartet { $bot }.
menu_practise_about = Arbeite dich von Bot zu Bot hoch. Jetzt wartet { $bot }.
invite_title = Freunde einladen
menu_invite_about = Spiele mit jemandem am anderen Rechner, der nichts installieren muss.
menu_invite_remark = übers Netz
menu_learn = Lernen
menu_learn_remark_start = die Regeln
menu_learn_about_start = Neu hier? In zehn Minuten kannst du das Spiel.
menu_learn_remark = Lektion { $number } von { $all }
menu_learn_about = Weiter geht es mit Lektion { $number }: { $title }.
menu_learn_remark_done = alles geschafft
menu_learn_about_done = Wiederhole eine Lektion oder lies die Regeln nach.
menu_puzzles = Rätsel
menu_puzzles_remark = { $count } von { $all } gelöst
menu_puzzles_about = Finde den besten Zug oder übe an eigenen Fehlern.
menu_library = Archiv
menu_library_remark = öffnen, erkunden
menu_library_about = Partie fortsetzen oder auswerten, Datei öffnen, von Anfang an erkunden.
menu_settings = Einstellungen
menu_settings_about = Farben, Tempo und was das Brett verrät.
menu_resume_about_series = Serie fortsetzen: { $pairing }.
menu_resume_about =
    { $moves ->
        [one] Weiter: { $pairing }, nach { $moves } Zug.
       *[other] Weiter: { $pairing }, nach { $moves } Zügen.
    }
menu_resume = Fortsetzen
menu_nothing_to_resume = Keine Partie ist offen. Jede wird beim Spielen gespeichert.

key_choose = Wahl
key_open = öffnen
key_quit = beenden
key_quit_about = Programm beenden. Jeder Zug ist gespeichert
key_back = zurück
key_back_about = Diese Ansicht verlassen
key_more = mehr
key_change = ändern
key_start = Start
key_sow = säen
key_hint = Tipp
key_hint_about = Erst worauf achten, dann wo, dann der Zug
key_undo = Zug zurück
key_undo_about = Den letzten Zug zurücknehmen
key_back_saved = zurück
key_back_saved_about = Die Partie verlassen. Sie ist gespeichert
key_show_me = zeig's mir
key_show_me_about = Ein Tipp: der beste Zug
key_try_again = noch mal
key_next_game = nächste Partie
key_next_game_about = Noch einmal, mit getauschten Seiten
key_threats = Drohungen
key_threats_about = Ein oder aus: was jeder Zug abgibt
key_hint_off_the_ladder = Tipp (ungewertet)
key_hint_off_the_ladder_about = Hilft, aber die Partie zählt dann nicht
key_analysis_off_the_ladder = Analyse (ungewertet)
key_analysis_off_the_ladder_about = Hilft, aber die Partie zählt dann nicht
key_hint_where = wo
key_hint_where_about = Der nächste Schritt des Tipps
key_hint_move = der Zug
key_hint_move_about = Der letzte Schritt des Tipps
key_play = spielen
key_resume = weiter
key_opponent = Gegner
key_give_up = aufgeben
key_give_up_about = Diese Partie verloren geben
key_rematch = Revanche
key_rematch_about = Noch einmal, mit getauschten Seiten
key_review = Rückblick
key_review_about = Nachspielen und sehen, wo die Partie kippte
key_replay = nachspielen
key_replay_about = Die Züge einzeln ansehen
key_rules = Regeln
key_rules_about = Wie man spielt, und mehr über das Spiel
key_settings = Einstellungen
key_settings_about = Farben, Tempo, Maus und Tipps
key_next_step = weiter
key_begin = los
key_scroll = scrollen
key_first_lesson = erste Lektion

side_south = Süd
side_north = Nord

new_game_title = Neue Partie
new_game_title_playing_on = Ab hier spielen
new_game_start = Partie starten
new_game_rules = Regeln
new_game_holes = Mulden je Reihe
new_game_opening = Eröffnung
new_game_more = Mehr Optionen…
new_game_series = Serie
new_game_clock = Uhr
new_game_direction = Richtung
new_game_single_hole = Geraubt werden
new_game_own_stones = Beim Raub
new_game_truce = Schonzeit
new_game_name = Name
new_game_optional = optional
new_game_set_up = Stellung aufbauen

bot_random = Perlhuhn
bot_greedy = Hyäne
bot_level1 = Erdmännchen
bot_level2 = Springbock
bot_level3 = Schakal
bot_level4 = Oryx
bot_level5 = Leopard
bot_level6 = Elefant
bot_best = Löwe

bot_random_about = Perlhuhn rennt kreuz und quer: Es spielt irgendeinen erlaubten Zug.
bot_greedy_about = Hyäne schnappt den größten Bissen und achtet nie auf deine Antwort.
bot_level1_about = Erdmännchen späht nach deiner Antwort, zählt aber nur grob die Steine.
bot_level2_about = Springbock hat Gespür für gute Stellungen, springt aber oft blind los.
bot_level3_about = Schakal prüft immer deine Antwort und schätzt die Stellung grob ein.
bot_level4_about = Oryx beurteilt Stellungen gut und denkt zwei, drei Züge voraus.
bot_level5_about = Leopard liegt auf der Lauer und denkt mehrere Züge voraus.
bot_level6_about = Elefant vergisst nichts und denkt wahrscheinliche Zugfolgen weit voraus.
bot_best_about = Löwe, die volle Engine, vergibt auf kleinen gelösten Brettern keinen Sieg.

direction_anticlockwise = gegen den Uhrzeiger
direction_clockwise = im Uhrzeigersinn

variant_tournament = Turnier

rules_clockwise = { $board } rechtsherum
rules_with_lift = { $board } mit Mitnahme
rules_clockwise_with_lift = { $board } rechtsherum mit Mitnahme
rules_adjusted = { $rules } (geändert)

clock_off = aus
series_one_game = eine Partie
series_best_of = Best of { $games }
player_human = Mensch
opening_usual = üblich
opening_fair = fair
new_game_as_shown = wie gezeigt
new_game_no_clock = ohne Uhr
new_game_clock_is = Uhr { $control }
new_game_single_holes = auch Einzelmulden
new_game_full_columns = nur volle Spalten
new_game_stones_lifted = eigene Steine mitnehmen
new_game_stones_stay = eigene Steine bleiben
count_moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
new_game_no_truce = keine
new_game_favours = Theorie: Vorteil { $side }

clock_off_about = Lass dir Zeit. Für eine andere Bedenkzeit: hus play --clock 15+10
clock_about =
    { $minutes ->
        [one] Je { $minutes } Minute, dazu { $seconds } s pro Zug. Wem die Zeit ausgeht, der verliert.
       *[other] Je { $minutes } Minuten, dazu { $seconds } s pro Zug. Wem die Zeit ausgeht, der verliert.
    }
variant_about_hus = Eine Innenmulde kann man auch rauben, wenn dahinter nichts liegt.
variant_about_owela = Eine Lücke in der Mitte, und nur volle Spalten werden geraubt.
variant_about_damara = Vier Innenmulden sind gefüllt, und nur volle Spalten werden geraubt.
variant_about_tournament = Wie ǁHūs, aber ohne Raub in den ersten zwei Zügen.
variant_about_nama = Nur volle Spalten werden geraubt. Es gibt vier überlieferte Eröffnungen.
opening_about_usual = Zu Beginn liegt jeder Stein an seinem Platz, und Süd fängt an.
opening_about_fair = Ein paar ausgeloste Züge vorab sorgen für gleiche Chancen.
opening_about_nama = Überlieferte Eröffnung: Süd legt { $from } nach { $holes }. Nord macht es nach.
capture_about_single_holes = Eine Innenmulde wird auch geraubt, wenn die Mulde dahinter leer ist.
capture_about_full_columns = Eine Innenmulde ist sicher, solange die Mulde dahinter leer ist.
lift_about_on = Wie in den meisten Programmen: Du säst eigene Steine mit den geraubten.
lift_about_off = Wie in den ältesten Berichten: Beim Raub bleiben deine Steine liegen.
truce_about_none = Schon im allerersten Zug darf geraubt werden.
truce_about_one_move = Im ersten Zug der Partie wird nichts geraubt.
truce_about_moves = In den ersten { $moves } Zügen wird nichts geraubt. Beide Seiten zählen mit.
direction_about_anticlockwise = Wie in Namibia: Süd sät in A nach rechts und in B nach links.
direction_about_clockwise = Wie bei den in Deutschland verkauften Spielen: A nach links, B nach rechts.
opening_about_one_sided = Vom üblichen Start siegt { $side } bei bestem Spiel. Ausgleich: faire Eröffnung.
series_about_one_game = Die Revanche tauscht die Seiten und zählt weiter.
series_about_best_of = Es geht bis { $games } Siege. Die Seiten wechseln jedes Mal.
new_game_about_holes = Zu zweit spielt man meist mit 8 bis 16, in Teams mit bis zu 32.
new_game_about_person = Ein Mensch an dieser Tastatur.
new_game_about_names = Für ein Team trenne die Namen mit Kommas. Gezogen wird reihum.
new_game_about_recent_names = Tippe einen Namen oder wähle einen früheren mit ← →. Teams: mit Kommas.
new_game_about_more = Serie, Uhr, Richtung, Raubregeln oder eine eigene Stellung.
new_game_about_set_up = Übernimm eine Stellung vom Holzbrett oder erfinde eine.
new_game_original_stays = Das startet eine neue Partie. Das Original bleibt.
new_game_moves_first = { $side } fängt an.
new_game_has_no_move = { $side } kann hier nicht ziehen: Es fehlt eine Mulde mit zwei Steinen.

rules_changed_single_holes = Raub von Einzelmulden
rules_changed_full_columns = Raub nur bei vollen Spalten
rules_changed_lift = Mitnahme eigener Steine
rules_changed_filled =
    { $count ->
        [one] { $count } gefüllte Innenmulde
       *[other] { $count } gefüllte Innenmulden
    }
rules_changed_no_truce = keine Schonzeit
rules_changed_truce =
    { $moves ->
        [one] { $moves } Zug Schonzeit
       *[other] { $moves } Züge Schonzeit
    }
rules_changed_lap_limit =
    { $limit ->
        [one] höchstens { $limit } Runde
       *[other] höchstens { $limit } Runden
    }
rules_changed = Sonderregeln: { $list }.

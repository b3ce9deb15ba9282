### Machine translation that no speaker has checked. The notes are in the English files.

library_title = Archiv · { $count }
library_title_deleted = Papierkorb · { $count }
library_reading = Lese die Partien…
library_examples_stay = Die Beispiele gehören zum Programm und sind nicht löschbar.
library_deleted = Gelöscht. Mit u holst du sie zurück.
library_brought_back = Die Partie ist wieder im Archiv.
library_nothing_just_deleted = Zum Zurückholen drücke ? und wähle Papierkorb.
library_open = Datei öffnen
library_about_open = Eine zugeschickte Partie. Partien und Stellungen kannst du auch einfügen.
library_explore = Von Anfang an erkunden
library_about_explore = Teste Züge und sieh, was die Engine meint.
library_is_annotated = Mit Notizen oder Varianten.
library_none_deleted = Der Papierkorb ist leer.
library_search = Suche:
library_search_advice = ein Name, owela, 4x12, ana siegt, remis, offen
library_no_match = Keine Partie passt.
library_no_title = Nur eigene, unbeschädigte Partien können einen Titel bekommen.
library_unreadable = Nichts in dieser Datei ist lesbar.
library_drawn = remis
library_unfinished = offen
library_study = Studie
library_series = Serie
library_words_for_won = siegt siegte sieg gewinnt gewann gewonnen
library_words_for_lost = verliert verlor verloren
library_found = { $count } Treffer
library_example = Beispiel:
library_example_short = Kurze Partie zweier Bots: am meisten zu rauben genügt nicht
library_example_chains = Lange Ketten zweier Bots: Zug 25 läuft 30 Runden und raubt 15
library_example_forced = Die Engine gegen sich selbst: hier erzwingt Nord den Sieg
library_you_won = Du siegst
library_won = { $winner } siegt
library_damaged = Beschädigt: { $problem }

viewer_review = Rückblick
viewer_replay = Nachspielen
viewer_move_of = Zug { $number } von { $all }
viewer_key_moment_of = { $title } · Wendepunkt { $number } von { $all }
viewer_key_moment = { $title } · Wendepunkt
viewer_cut_short = { $title }, beschädigt
viewer_paste_in_the_game = Um den Zug zu spielen, geh mit Esc zurück und füge ihn dort ein.
viewer_help_is_in_the_game = Die Partie zählt für die Leiter. Willst du doch Hilfe, hol dir dort den Tipp.
viewer_no_later_highlight = Danach gibt es keine Wendepunkte, Notizen oder Varianten.
viewer_no_earlier_highlight = Davor gibt es keine Wendepunkte, Notizen oder Varianten.
viewer_no_key_moments = Kein Zug kostete viel.
viewer_how_to_see_key_moments = ↓ führt zu Wendepunkten und Notizen.
viewer_nothing_to_undo = Du hast hier nichts geändert. Einen Zug zurück geht es mit ←.
viewer_over_here = Hier ist die Partie aus. Geh zurück, um weiterzuspielen.
viewer_unfinished = Die Partie ist noch offen.
viewer_reviewing = Prüfe { $bar } { $count } von { $all }
viewer_reviewing_closely = Prüfe { $bar } die Wendepunkte genauer
viewer_main_moment = Der Kernzug der Partie: { $number }. { $hole }. Enter führt hin, ↓ zu jedem Wendepunkt.
viewer_stops_at = Gezeigt wird nur, was lesbar ist: { $problem }
viewer_best_reply = beste Antwort { $hole }
viewer_in_place_of = Wähle einen Zug statt { $number }. { $hole }.

study_note = Notiz: { $comment }

study_how_to_explore = Teste einen Zug: Drücke Enter, tippe oder klicke eine Mulde.
study_only_in_a_side_line = Das geht nur in Varianten. Die Züge der Partie bleiben.
study_no_move_to_mark = Geh erst zu einem Zug, um ihn zu markieren.
study_needs_the_analysis = Drücke e für die Analyse. Ihren Zügen kannst du folgen.
study_still_analysing = Die Analyse hat noch keine Züge.
study_text_is_not_kept = Noch nicht gespeichert. Noch einmal Strg-C beendet trotzdem.
study_saved_with_the_game = Mit der Partie gespeichert, wie alles hier. Rückgängig mit u.
study_saved_in_a_copy = Als Kopie im Archiv gespeichert. Rückgängig mit u.
study_saved_as_a_new_game = Als neue Partie gespeichert. Das Original bleibt.
study_note_on_move = Notiz zu { $number }. { $hole }
study_note_on_start = Notiz zum Anfang
study_note_advice = Wird mit der Partie gespeichert. Leeren löscht sie.
study_title = Titel
study_title_advice = Ein leerer Titel entfernt den alten.
marked_good = Als guter Zug markiert.
marked_mistake = Als Fehler markiert.
marked_brilliant = Als glänzender Zug markiert.
marked_blunder = Als Patzer markiert.
marked_interesting = Als interessanter Zug markiert.
marked_dubious = Als fraglicher Zug markiert.
study_earlier_notes = Gezeigt mit den Notizen aus deinem Archiv.
study_outdated_notes = Die Datei wurde geändert. Deine früheren Notizen stehen nur im Archiv.
study_original_stays = Im Archiv gespeichert. { $path } bleibt unverändert.
study_side_line = Variante
study_explore = Erkunden

copy_if_not = Klappt das im Terminal nicht, markiere den Text unten mit der Maus.
copy_too_long = Die Partie ist zu lang zum Kopieren.
copy_export_instead = Geh zurück und schreib sie mit s in eine .txt-Datei.
copy_position = Die Stellung geht in die Zwischenablage. Zum Öffnen im Menü einfügen.
copy_game = Die Partie geht in die Zwischenablage. Zum Öffnen im Menü einfügen.

open_engine_replaced = Gespeicherte Partien starten nie ein Programm, also spielt ein Mensch { $side }. Mit Engine: hus resume --{ $key } ugi:COMMAND

open_resumed_at_one_keyboard = Beide spielen jetzt hier. Wieder übers Netz geht es im Menü: Freunde einladen.
open_new_among_saved_games = Diese Partie fehlte im Archiv und wurde hinzugefügt.
open_single_move = es ist ein einzelner Zug, füge ihn in seiner Partie ein
paste_left_out = Nicht eingefügt: { $problem }
paste_other_game = Das ist eine andere Partie, nichts wurde gespielt. Füge sie im Menü ein.
paste_other_history = Der Text hat einen anderen Verlauf: Zug { $number } ist dort { $other_hole }, bei dir { $hole }. Nichts wurde gespielt.
paste_no_moves = Nicht eingefügt: Der Text enthält keinen eindeutigen Zug.
paste_nothing_new = Der Text hat nach Zug { $number } keinen neuen Zug. Steht einer im Chat, tippe ihn.
open_title = Datei öffnen
open_advice = Datei wählen, Namen tippen oder Partie oder Stellung einfügen.
open_file = Datei:
open_no_match = Keine Datei hier heißt so. Enter versucht es als Pfad oder Züge.
open_no_such_file = Es gibt keine Datei { $path }.
paste_no_game = Das ist weder Partie noch Stellung: { $problem }
open_which_rules = Welche Regeln?
open_which_game = Welche Partie?
open_fault = Etwas stimmt nicht: { $problem }
open_rules_missing = Die Datei nennt nicht alle Regeln. Ihre Züge passen zu:
open_rules_in_doubt = Der Text deutet die Regeln nur an. Diese passen, mit verschiedenen Brettern:
open_several_games = Hier sind { $count } Partien:
open_up_to_fault = { $rules }, bis Zug { $number }

save_as_title = Als Datei zum Senden speichern
save_as_advice = Notizen kommen mit. Du kannst Namen oder Pfad ändern.
save_as_toml = Eine Partiedatei für alle, die hus haben
save_as_txt = Die Züge als Text, lesbar für Menschen und hus
save_as_pgn = Dasselbe, mit allen Partien der Serie
save_as_html = Eine Webseite zum Nachspielen, für alle
save_as_svg = Ein Bild dieser Stellung, zum Drucken

count_stones =
    { $stones ->
        [one] { $stones } Stein
       *[other] { $stones } Steine
    }

saved_series_is_left_out = Die Partie gehört zu einer Serie. Mit der Endung .pgn schreibst du alle.
saved_will_be_rewritten = Der nächste Zug macht daraus eine Partiedatei. Das Original bleibt als { $path }.
saved_in_part = Nur teilweise gespeichert, in { $path }. Die Züge fehlen ab hier: { $problem }
saved_to = Gespeichert in { $path }.
saved_kept_as = Der alte Inhalt bleibt als { $path }.
saved_lives_there = Die Partie liegt jetzt dort und bleibt aktuell.
saved_rewritten = { $path } wurde neu geschrieben.
saved_conflict = Als neue Partie im Archiv gespeichert, weil { $path } von anderer Seite geändert wurde.
saved_elsewhere = Stattdessen im Archiv gespeichert: { $problem }.
saved_unlisted = Gespeichert, aber im Archiv fehlt die Datei: { $problem }.
saved_failed_with_moves = { $problem }. Die Partie war { $rules }: { $list }
saved_failed_with_text = { $problem }. Die Partie war: { $list }

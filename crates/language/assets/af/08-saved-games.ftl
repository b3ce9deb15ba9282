### Machine translation that no speaker has checked. The notes are in the English files.

library_title = Gestoorde spelle · { $count }
library_title_deleted = Geskrapte spelle · { $count }
library_reading = Lees die spelle…
library_examples_stay = Die voorbeelde is deel van die program, en kan nie geskrap word nie.
library_deleted = Geskrap. Druk u om dit terug te bring.
library_brought_back = Dis weer by die gestoorde spelle.
library_nothing_just_deleted = Om 'n spel terug te bring, druk ? en kies geskrapte spelle.
library_open = Open 'n lêer
library_about_open = 'n Spel wat vir jou gestuur is. Jy kan ook 'n spel of posisie hier plak.
library_explore = Verken van die begin af
library_about_explore = Probeer skuiwe, met die enjin se mening oor elk.
library_is_annotated = Dit het notas of sylyne.
library_none_deleted = Daar is geen geskrapte spelle nie.
library_search = Soek:
library_search_advice = 'n naam, owela, 4x12, ana wen, gelykop, onvoltooid
library_no_match = Geen spel pas nie.
library_no_title = Net jou eie spel, sonder 'n fout in die lêer, kan 'n titel kry.
library_unreadable = Niks in dié lêer is leesbaar nie.
library_drawn = gelykop
library_unfinished = onvoltooid
library_study = studie
library_series = reeks
library_words_for_won = wen gewen
library_words_for_lost = verloor
library_found = { $count } gevind
library_example = Voorbeeld:
library_example_short = 'n Kort spel tussen botte: om die meeste te vang is nie genoeg nie
library_example_chains = Lang kettings tussen botte: skuif 25 loop 30 rondtes en vang 15
library_example_forced = Die enjin teen homself: op dié bord dwing Noord die sege af
library_you_won = Jy wen
library_won = { $winner } wen
library_damaged = Beskadig: { $problem }

viewer_review = Oorsig
viewer_replay = Naspeel
viewer_move_of = skuif { $number } van { $all }
viewer_key_moment_of = { $title } · keerpunt { $number } van { $all }
viewer_key_moment = { $title } · keerpunt
viewer_cut_short = { $title }, met 'n leesfout
viewer_paste_in_the_game = Om 'n geplakte skuif te speel, gaan terug met Esc en plak dit daar.
viewer_help_is_in_the_game = Dié spel tel vir die ranglys. Wil jy tog hulp hê, vra 'n wenk in die spel.
viewer_no_later_highlight = Daar is geen latere keerpunt, nota of sylyn nie.
viewer_no_earlier_highlight = Daar is geen vroeëre keerpunt, nota of sylyn nie.
viewer_no_key_moments = Geen skuif het veel gekos nie.
viewer_how_to_see_key_moments = Druk ↓ vir elke keerpunt of nota.
viewer_nothing_to_undo = Jy het niks hier verander nie. Druk ← om terug te stap.
viewer_over_here = Hier is die spel verby. Stap terug om verder te speel.
viewer_unfinished = Die spel is onvoltooid.
viewer_reviewing = Oorsig { $bar } { $count } van { $all }
viewer_reviewing_closely = Oorsig { $bar } kyk fyner na die keerpunte
viewer_main_moment = Die hoofkeerpunt is skuif { $number }, { $hole }. Enter gaan soontoe, en ↓ na elkeen.
viewer_stops_at = Gewys sonder die onleesbare deel: { $problem }
viewer_best_reply = beste antwoord { $hole }
viewer_in_place_of = Kies 'n skuif in plaas van { $number }. { $hole }.

study_note = Nota: { $comment }

study_how_to_explore = Probeer enige skuif: druk Enter, tik 'n gat of klik op een.
study_only_in_a_side_line = Dis net vir sylyne. Die spel se eie skuiwe bly soos hulle is.
study_no_move_to_mark = Stap eers na 'n skuif. 'n Merk hoort by 'n skuif.
study_needs_the_analysis = Druk e vir die ontleding, dan kan jy sy lyne volg.
study_still_analysing = Die ontleding het nog geen lyn nie.
study_text_is_not_kept = Nog nie gestoor nie. Druk weer Ctrl-C om daarsonder te sluit.
study_saved_with_the_game = By die spel gestoor, soos alles wat jy hier byvoeg. Druk u om te ontdoen.
study_saved_in_a_copy = In 'n kopie by jou gestoorde spelle gehou. Druk u om te ontdoen.
study_saved_as_a_new_game = As 'n nuwe spel gestoor. Die oue bly soos dit was.
study_note_on_move = Nota by { $number }. { $hole }
study_note_on_start = Nota by die begin
study_note_advice = Dit word by die spel gestoor. Maak dit leeg om dit te skrap.
study_title = Titel
study_title_advice = 'n Leë titel verwyder die oue.
marked_good = As 'n goeie skuif gemerk.
marked_mistake = As 'n fout gemerk.
marked_brilliant = As 'n briljante skuif gemerk.
marked_blunder = As 'n flater gemerk.
marked_interesting = As 'n interessante skuif gemerk.
marked_dubious = As 'n twyfelagtige skuif gemerk.
study_earlier_notes = Gewys met die notas uit jou gestoorde spelle.
study_outdated_notes = Die lêer het verander, dus is jou ou notas net by jou gestoorde spelle.
study_original_stays = By jou gestoorde spelle gehou. { $path } bly soos dit is.
study_side_line = Sylyn
study_explore = Verken

copy_if_not = As jou terminaal dit ignoreer, merk die teks hieronder met die muis.
copy_too_long = Die spel is te lank om te kopieer.
copy_export_instead = Gaan terug, en druk s om dit na 'n .txt-lêer te skryf.
copy_position = Die posisie gaan na die knipbord. Plak dit by die kieslys om dit te open.
copy_game = Die spel gaan na die knipbord. Plak dit by die kieslys om dit te open.

open_engine_replaced = 'n Gestoorde spel begin nooit 'n program nie, dus speel 'n mens { $side }. Vir 'n enjin: hus resume --{ $key } ugi:COMMAND

open_resumed_at_one_keyboard = Albei speel nou hier. Om weer gasheer te wees: Nooi 'n vriend, in die kieslys.
open_new_among_saved_games = Dié spel was nie by jou gestoorde spelle nie, en is bygevoeg.
open_single_move = dis net een skuif; open sy spel en plak dit daar
paste_left_out = Die plakteks is weggelaat: { $problem }
paste_other_game = Dis 'n ander spel, dus is niks gespeel nie. Plak dit by die kieslys.
paste_other_history = Die geplakte spel verloop anders: sy skuif { $number } is { $other_hole }, en joune is { $hole }. Niks is gespeel nie.
paste_no_moves = Die plakteks is weggelaat, want geen skuif daarin is duidelik nie.
paste_nothing_new = Niks nuuts is ná skuif { $number } geplak nie. As die boodskap 'n skuif noem, tik dit.
open_title = Open 'n lêer
open_advice = Kies 'n lêer, tik sy naam, of plak 'n spel of posisie.
open_file = Lêer:
open_no_match = Geen lêer hier heet so nie. Enter probeer dit as 'n pad of as skuiwe.
open_no_such_file = Daar is geen lêer { $path } nie.
paste_no_game = Die plakteks is geen spel of posisie nie: { $problem }
open_which_rules = Watter reëls?
open_which_game = Watter spel?
open_fault = Daar is 'n fout: { $problem }
open_rules_missing = Die lêer gee nie al sy reëls nie. Sy skuiwe pas by hierdie:
open_rules_in_doubt = Die teks is vaag oor sy reëls. Die skuiwe pas by dié, met verskillende borde:
open_several_games = Hier is { $count } spelle:
open_up_to_fault = { $rules }, tot by skuif { $number }

save_as_title = Stoor as 'n lêer om te stuur
save_as_advice = Notas gaan saam met die spel. Jy kan 'n ander naam of pad tik.
save_as_toml = 'n Gestoorde spel, vir iemand wat hus het
save_as_txt = Die skuiwe as teks, wat mense en hus kan lees
save_as_pgn = Dieselfde, met al die ander spelle van sy reeks
save_as_html = 'n Webblad wat deur die spel stap, vir enigiemand
save_as_svg = 'n Prent van dié posisie, om uit te druk

count_stones =
    { $stones ->
        [one] { $stones } klip
       *[other] { $stones } klippe
    }

saved_series_is_left_out = Dié spel is deel van 'n reeks. Vir al die spelle: eindig die naam op .pgn.
saved_will_be_rewritten = Die volgende skuif herskryf dié lêer as 'n gestoorde spel, en hou die oue as { $path }.
saved_in_part = Net deels gestoor, in { $path }. Die skuiwe is weggelaat vanaf { $problem }
saved_to = Gestoor in { $path }.
saved_kept_as = Wat daar was, word as { $path } gehou.
saved_lives_there = Die spel lê nou daar, en word bygehou.
saved_rewritten = { $path } is herskryf.
saved_conflict = As 'n nuwe spel by jou gestoorde spelle gehou, want iets anders het { $path } verander.
saved_elsewhere = Eerder by jou gestoorde spelle gehou: { $problem }.
saved_unlisted = Gestoor, maar die lêer kom nie in jou lys spelle nie: { $problem }.
saved_failed_with_moves = { $problem }. Die spel was { $rules }: { $list }
saved_failed_with_text = { $problem }. Die spel was: { $list }

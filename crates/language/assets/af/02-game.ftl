### Machine translation that no speaker has checked. The notes are in the English files.

list_and = { $list } en { $last }
list_or = { $list } of { $last }

name_you = Jy
name_first_player = Speler 1
name_second_player = Speler 2
name_own_seat = jy

pairing_you_first = Jy teen { $player }
pairing_you_second = { $player } teen jou
pairing_by_names = { $player } teen { $other_player }

to_move_with_choices =
    { $count ->
        [one] { $player } se beurt, met { $count } keuse: { $list }
       *[other] { $player } se beurt, met { $count } keuses: { $list }
    }
to_move = { $player } se beurt
to_move_sentence = { $player } se beurt.

board_moves = Skuiwe
board_opening = opening
board_end_mark = einde

board_to_move = moet speel
board_sowing = saai
board_preview = voorskou
board_paused = pouse
board_thinking = dink

play_title = { $rules } · skuif { $number }
play_laps_need_the_preview = Die rondtes is deel van die voorskou. Sit dit aan: druk ? en kies voorskou.
play_looking_for_a_hint = Soek 'n wenk…
play_looking_back = Die uitslag bly gestoor. 'n Skuif hier begin 'n nuwe spel wat nie tel nie.
play_only_the_first_pasted_move = Net die eerste geplakte skuif is gespeel: jou teenstander moet self antwoord.
play_opening_move = 'n Billike opening loop: skuif { $number } van { $all }. Enige toets slaan dit oor.
play_not_saved = Nie gestoor nie: { $problem }. Druk s om elders te stoor.

move_quiet =
    { $laps ->
        [one] { $laps } rondte, stop in { $last }
       *[other] { $laps } rondtes, stop in { $last }
    }
move_captures =
    { $laps ->
        [one] { $laps } rondte, vang { $stones } uit { $columns }, stop in { $last }
       *[other] { $laps } rondtes, vang { $stones } uit { $columns }, stop in { $last }
    }
move_stopped =
    { $laps ->
        [one] { $laps } rondte, bereik die rondteperk in { $last }
       *[other] { $laps } rondtes, bereik die rondteperk in { $last }
    }
move_captures_stopped =
    { $laps ->
        [one] { $laps } rondte, vang { $stones } uit { $columns }, bereik die rondteperk in { $last }
       *[other] { $laps } rondtes, vang { $stones } uit { $columns }, bereik die rondteperk in { $last }
    }
move_wins = { $summary }, en wen

columns_one = kolom { $column }
columns_few = kolomme { $list }
columns_many = { $count } kolomme

move_how_to = Saai enige van jou gate met twee of meer klippe.
preview_whole_move = Voorskou van { $hole }: die bord ná die hele skuif. Esc gaan terug.
preview_lap = Voorskou van { $hole }: die bord as rondte { $number } van { $all } land. Esc gaan terug.
move_you_played = Jy speel { $hole }: { $summary }
move_played = { $player } speel { $hole }: { $summary }
move_dealt = Opening: { $side } speel { $hole }: { $summary }
lap_sowing_lifted = Rondte { $number }: saai { $stones } klippe: die vangs van { $taken }, en { $from } se { $count }
lap_sowing_captured =
    { $stones ->
        [one] Rondte { $number }: saai { $stones } klip wat in kolom { $column } gevang is
       *[other] Rondte { $number }: saai { $stones } klippe wat in kolom { $column } gevang is
    }
lap_sowing = Rondte { $number }: saai { $stones } klippe uit { $from }
lap_ends =
    { $stones ->
        [one] Rondte { $number }: { $stones } klip tot { $landing }, wat leeg was: die skuif stop
       *[other] Rondte { $number }: { $stones } klippe tot { $landing }, wat leeg was: die skuif stop
    }
lap_stopped =
    { $stones ->
        [one] Rondte { $number }: { $stones } klip tot { $landing }, waar die rondteperk die skuif stop
       *[other] Rondte { $number }: { $stones } klippe tot { $landing }, waar die rondteperk die skuif stop
    }
lap_goes_on =
    { $stones ->
        [one] Rondte { $number }: { $stones } klip tot { $landing }, waar klippe was: tel al { $count } op
       *[other] Rondte { $number }: { $stones } klippe tot { $landing }, waar klippe was: tel al { $count } op
    }
lap_captures =
    { $stones ->
        [one] Rondte { $number }: { $stones } klip tot { $landing }, waar klippe was: vang { $taken } uit { $holes }
       *[other] Rondte { $number }: { $stones } klippe tot { $landing }, waar klippe was: vang { $taken } uit { $holes }
    }
lap_captures_and_lifts =
    { $stones ->
        [one] Rondte { $number }: { $stones } klip tot { $landing }: vang { $taken } uit { $holes }, tel ook { $landing } se { $count } op
       *[other] Rondte { $number }: { $stones } klippe tot { $landing }: vang { $taken } uit { $holes }, tel ook { $landing } se { $count } op
    }
move_in_the_hand =
    { $stones ->
        [one] In die hand: { $stones } klip
       *[other] In die hand: { $stones } klippe
    }
move_typing = Gat: { $hole }
move_choose_answer = Sit die wyser op jou antwoord, of tik dit: { $hole }

opening_played = 'n Opening is eers gespeel, vir gelyke kanse: { $list }.
opening_nama = Nama-opening { $number }: Suid skuif { $from } na { $holes }, en Noord { $other_from } na { $other_holes }.
opening_nama_south = Nama-opening { $number }: Suid skuif { $from } se twee klippe na { $holes }.
opening_nama_north = Nama-opening { $number }: Noord maak ook so, van { $from } na { $holes }.

result_agreed = Gelykop, soos ooreengekom
result_repetition = Gelykop: drie keer dieselfde posisie
result_stated_draw = Gelykop, soos aangeteken
result_no_moves = { $winner } wen: { $loser } het geen gat met twee klippe oor nie
result_no_moves_you_won = Jy wen: { $loser } het geen gat met twee klippe oor nie
result_no_moves_you_lost = { $winner } wen: jy het geen gat met twee klippe oor nie
result_resigned = { $winner } wen: { $loser } het oorgegee
result_resigned_you_won = Jy wen: { $loser } het oorgegee
result_resigned_you_lost = { $winner } wen: jy het oorgegee
result_forfeited = { $winner } wen: { $loser } verbeur die spel
result_forfeited_you_won = Jy wen: { $loser } verbeur die spel
result_forfeited_you_lost = { $winner } wen: jy verbeur die spel
result_time = { $winner } wen: { $loser } se tyd is op
result_time_you_won = Jy wen: { $loser } se tyd is op
result_time_you_lost = { $winner } wen: jou tyd is op
result_stated = { $winner } wen, soos aangeteken
result_stated_you_won = Jy wen, soos aangeteken

headline_draw = Gelykop
headline_you_win = Jy wen
headline_wins = { $winner } wen

figures_no_capture =
    { $moves ->
        [one] In { $moves } skuif is niks gevang nie.
       *[other] In { $moves } skuiwe is niks gevang nie.
    }
figures_your_capture =
    Die grootste vangs in { $moves ->
        [one] { $moves } skuif
       *[other] { $moves } skuiwe
    }: { $stones ->
        [one] { $stones } klip
       *[other] { $stones } klippe
    }, deur jou in skuif { $number }.
figures_capture =
    Die grootste vangs in { $moves ->
        [one] { $moves } skuif
       *[other] { $moves } skuiwe
    }: { $stones ->
        [one] { $stones } klip
       *[other] { $stones } klippe
    }, deur { $player } in skuif { $number }.

illegal_off_board = { $hole } is nie op dié bord nie
illegal_opponents_hole = { $hole } is { $opponent } s'n, en dis { $side } se beurt
illegal_empty = { $hole } is leeg: 'n skuif verg minstens twee klippe
illegal_single_stone = { $hole } het net een klip: 'n skuif verg minstens twee
illegal_game_over = die spel is reeds verby

refusal_not_your_turn = Dis nie jou beurt nie.
refusal_stale = Die spel het verander sedert daardie skuif gevra is.
refusal_nothing_to_undo = Daar is geen skuif om terug te vat nie.
refusal_nothing_to_redo = Daar is geen skuif om te herdoen nie.
refusal_no_offer = Daar is nie nou so 'n aanbod nie.
refusal_answer_first = Jou vriend het 'n aanbod gemaak. Antwoord eers.
refusal_awaiting_answer = Jou vriend het nog nie geantwoord nie.
refusal_already_offered = Jy het al gevra. Jou vriend kan dit nog aanbied.
refusal_withdrew_another = Jy het pas 'n ander aanbod teruggetrek. Vra ná 'n skuif.
refusal_guest_is_away = Jou vriend is nie hier om te antwoord nie.
refusal_too_soon_to_claim = Jy kan die sege opeis sodra die gas { $seconds } s lank weg is.
refusal_not_over = Dié spel is nog nie verby nie.
refusal_hints_are_on = Wenke is reeds aan.
refusal_no_running_clock = Geen klok loop nie.
refusal_not_your_clock = Net die speler aan die beurt kan die klok aansit.
refusal_already_named = Jou plek het reeds 'n naam.
refusal_name_is_taken = Dis die ander speler se naam. Kies 'n ander een.
refusal_not_while_hosted = Dis nie vir 'n netwerkspel nie.
refusal_no_seat = Jy speel nie saam nie, dus kan jy niks verander nie.
refusal_too_many_moves = Die spel het die perk van { $limit } skuiwe bereik.
refusal_too_deep = Sylyne kan hoogstens { $limit } diep vertak.
refusal_other_to_move = { $player } is aan die beurt.
refusal_still_thinking = { $player } dink nog.
refusal_hints_need_agreement = Wenke is af, tensy albei instem. Druk i om te vra.
refusal_hints_between_people = Wenke is af tussen twee mense. Druk , om dit in die instellings aan te sit.
refusal_hints_until_end_hosted = Wenke is af tot ná die spel, tensy albei instem.
refusal_hints_until_end = Tussen twee mense is wenke af tot ná hulle spel.

threat_none = { $side } kan niks vang nie.
threat_win = { $side } kan met { $hole } wen.
threat_capture = { $side } kan { $stones } vang met { $reply }.
threat_now_none = Soos sake staan, kan { $side } niks vang nie.
threat_now_win = Soos sake staan, kan { $side } met { $reply } wen.
threat_now_capture = Soos sake staan, kan { $side } { $stones } vang met { $reply }.
threat_after_none = Ná { $hole } kan { $side } niks vang nie.
threat_after_win = Ná { $hole } kan { $side } met { $reply } wen.
threat_after_capture = Ná { $hole } kan { $side } { $stones } vang met { $reply }.
threat_counts =
    Ná { $hole }: { $filled ->
        [one] { $filled } binnegat
       *[other] { $filled } binnegate
    } gevul ({ $safe } veilig), { $playable ->
        [one] { $playable } buitegat
       *[other] { $playable } buitegate
    } speelbaar en { $aimed } gemik.

choices_hole = Gat
choices_takes = Vangs
choices_gives = Koste
choices_chances = Kans om te wen
choices_best_play = Met beste spel

choices_takes_strip = Vangs:
choices_takes_and_gives_strip = Vangs/koste:
choices_chances_strip = Kans:
choices_best_play_strip = Beste spel:
choices_no_captures = Geen skuif vang nie.
choices_more = en nog { $count }

choices_wins = wen
choices_loses = verl.

clock_hurry = maak gou
clock_none = Dié spel het geen klok nie.
clock_south = S
clock_north = N
clock_after_move = { $description } ({ $time } oor)
clock_paused = Die klok staan stil. Druk Enter om aan te gaan.
clock_yours_stopped = Jou klok staan. Druk Enter om dit aan te sit.
clock_others_stopped = { $player } se klok staan tot hy of sy dit aansit.

series_game = spel { $number }
series_game_of = spel { $number } van { $games }
series_introduction = Dit is { $game }: tot dusver { $scoreline }.
series_drawn = Die reeks eindig gelykop, { $score }.
series_level = Die reeks staan gelyk, { $score }.
series_you_win = Jy wen die reeks { $score }.
series_you_lead = Jy loop { $score } voor.
series_wins = { $player } wen die reeks { $score }.
series_leads = { $player } loop { $score } voor.
series_press_for_next = Druk n vir { $game }.
series_head_to_head = Teen mekaar, in alle gestoorde spelle: { $scoreline }.
series_with_draws = { $score }, met { $drawn } gelykop

actions_title = Wat jy hier kan doen
actions_search = Soek:
actions_advice = tik 'n woord, of kies met ↓ en Enter. Esc maak toe
actions_no_match = Niks hier pas nie.
actions_more = rol vir nog { $count }

legend_title = Merke op die bord
legend_move = begin, pad en einde
legend_captured = wat die skuif vang
legend_result = klippe nou, en daarna
legend_threatened = wat 'n antwoord kan vang
legend_last_move = laaste skuif en sy vangs
legend_mistake = 'n fout, in 'n oorsig

screen_waiting_for_a_write = Wag dat die skyf klaar skryf.
screen_still_working = Nog besig. Druk Esc om op te hou wag.
screen_keys_are_latin = Die toetse is Latynse letters: verander die toetsborduitleg.
screen_keys_unreadable = kan nie toetse van die terminaal lees nie
screen_nowhere_to_paste = Die geplakte teks is weggelaat: dit pas nêrens hier nie.
screen_paste_too_long = Die geplakte teks is weggelaat: dis langer as 1 MiB.
screen_theme_needs_colours = Temas verg 256 kleure. As dié terminaal dit het, voeg --colours 256 by.
screen_too_small = Te klein: verg { $size }. Vergroot die venster.
settings_changed_for_now = Net vir nou verander: { $problem }

confirm_title = Is jy seker?
confirm_how_to_answer = Vir “{ $action }”: druk ← en dan Enter.
confirm_you_give_up = Wil jy oorgee?
confirm_give_up = Wil { $player } oorgee?
button_give_up = gee oor
button_play_on = speel voort
confirm_agree_draw = Aanvaar { $player } en { $other_player } albei gelykop?
button_agree = stem in
confirm_offer_draw_to_bot = Bied gelykop aan? As { $bot } instem, is die spel verby.
button_offer = bied aan
confirm_offer_draw = Bied gelykop aan? As dit aanvaar word, is die spel verby.
confirm_accept_draw = Aanvaar gelykop? Dan is die spel verby.
button_not_yet = nog nie
confirm_ask_to_take_back = Vra jou vriend of jy jou laaste skuif mag terugvat?
button_ask = vra
confirm_accept_take_back = Mag jou vriend die skuif terugvat?
confirm_hints_for_both = Wenke vir albei, tot die spel verby is? Elkeen moet ja sê.
confirm_claim = Eis die sege op? Jou vriend verbeur dan dié spel.
button_claim = eis op
button_wait = wag
confirm_save_hosted_game = Skryf dié spel na 'n lêer van jou keuse? Dit word tog ná elke skuif gestoor.
button_name_a_file = kies 'n lêer
button_go_back = gaan terug
confirm_stop_hosting = Stop die netwerkspel? Almal word ontkoppel. Die spel bly behoue. Hervat sit 'n onvoltooide een voort, met dieselfde ssh-reël.
button_stop = stop
button_stay = bly
confirm_leave_unsaved = Dié spel kon nie gestoor word nie. Verlaat dit tog? Bly en druk s om dit elders te stoor.
button_leave = verlaat
confirm_delete_move = Skrap { $hole }, met enige nota daarby?
confirm_delete_moves =
    { $moves ->
        [one] Skrap { $hole } en die { $moves } skuif daarna, met enige notas?
       *[other] Skrap { $hole } en die { $moves } skuiwe daarna, met enige notas?
    }
button_delete = skrap
button_keep = behou
confirm_promote = Maak dié lyn die spel? Dit word as 'n nuwe spel gehou, met die ou skuiwe as sylyn.
button_promote = bevorder
button_leave_it = los dit
confirm_replace = { $path } bestaan reeds. Vervang dit?
button_replace = vervang
button_rename = hernoem
confirm_take_off_list = Haal { $description } van die lys af? Die lêer bly.
button_take_off = haal af
confirm_delete_game = Skrap { $description }? Jy kan dit terugbring.
confirm_delete_for_good = Dit kan nie ontdoen word nie. Skrap { $description }?
button_delete_for_good = skrap vir goed

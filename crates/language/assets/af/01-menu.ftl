### Machine translation that no speaker has checked. The notes are in the English files.

language_name = Afrikaans

menu_title = ǁHūs en Owela · Namibië se mankala met vier rye
menu_new_game = Nuwe spel
menu_new_game_remark = by dié toetsbord
menu_new_game_about = Speel teen 'n vriend of 'n bot, op enige bord.
menu_practise = Oefen
menu_practise_remark = teen { $bot }
menu_practise_about_rating = Jou gradering is { $rating }, dus is { $bot } volgende.
menu_practise_about = Klim die ranglys van botte. { $bot } is volgende.
invite_title = Nooi 'n vriend
menu_invite_about = Speel teen iemand elders, wat niks hoef te installeer nie.
menu_invite_remark = wat elders is
menu_learn = Leer
menu_learn_remark_start = die reëls
menu_learn_about_start = Nog nooit gespeel nie? Leer dit in tien minute.
menu_learn_remark = les { $number } van { $all }
menu_learn_about = Die volgende les is { $number }. { $title }.
menu_learn_remark_done = alles klaar
menu_learn_about_done = Doen 'n les oor, of lees die reëls op een bladsy.
menu_puzzles = Raaisels
menu_puzzles_remark = { $count } uit { $all } opgelos
menu_puzzles_about = Vind die beste skuif, of maak jou eie foute reg.
menu_library = Gestoorde spelle
menu_library_remark = open of verken
menu_library_about = Hervat 'n spel, kry 'n oorsig, open 'n lêer of verken van die begin af.
menu_settings = Instellings
menu_settings_about = Kleure, spoed, en wat die bord verklap.
menu_resume_about_series = Hervat die reeks { $pairing }.
menu_resume_about =
    { $moves ->
        [one] Speel verder: { $pairing }, ná { $moves } skuif.
       *[other] Speel verder: { $pairing }, ná { $moves } skuiwe.
    }
menu_resume = Hervat
menu_nothing_to_resume = Daar is geen onvoltooide spel nie. Elke spel word gestoor soos jy speel.

key_choose = kies
key_open = open
key_quit = sluit
key_quit_about = Sluit die program. Elke skuif is gestoor
key_back = terug
key_back_about = Verlaat dié skerm
key_more = meer
key_change = wysig
key_start = begin
key_sow = saai
key_hint = wenk
key_hint_about = Wat om te soek, dan waar, dan die skuif
key_undo = ontdoen
key_undo_about = Vat die laaste skuif terug
key_back_saved = terug
key_back_saved_about = Verlaat die spel, wat gestoor is
key_show_me = wys my
key_show_me_about = 'n Wenk: die beste skuif
key_try_again = probeer weer
key_next_game = nog 'n spel
key_next_game_about = Ruil kante en speel weer
key_threats = dreigemente
key_threats_about = Wys of versteek wat elke skuif afstaan
key_hint_off_the_ladder = wenk (tel nie)
key_hint_off_the_ladder_about = Hulp, maar dan tel die spel nie
key_analysis_off_the_ladder = ontleding (tel nie)
key_analysis_off_the_ladder_about = Hulp, maar dan tel die spel nie
key_hint_where = waar
key_hint_where_about = Die wenk se volgende stap
key_hint_move = die skuif
key_hint_move_about = Die wenk se laaste stap
key_play = speel
key_resume = hervat
key_opponent = teenstander
key_give_up = gee oor
key_give_up_about = Gee dié spel gewonne
key_rematch = herspel
key_rematch_about = Ruil kante en speel weer
key_review = oorsig
key_review_about = Speel die spel na, en sien die keerpunte
key_replay = speel na
key_replay_about = Kyk die skuiwe een vir een
key_rules = reëls
key_rules_about = Hoe om te speel, en meer oor die spel
key_settings = instellings
key_settings_about = Kleure, spoed, die muis en wenke
key_next_step = verder
key_begin = begin
key_scroll = rol
key_first_lesson = eerste les

side_south = Suid
side_north = Noord

new_game_title = Nuwe spel
new_game_title_playing_on = Speel van hier af
new_game_start = Begin die spel
new_game_rules = Reëls
new_game_holes = Gate per ry
new_game_opening = Opening
new_game_more = Meer keuses…
new_game_series = Reeks
new_game_clock = Klok
new_game_direction = Rigting
new_game_single_hole = Jy vang
new_game_own_stones = By 'n vangs
new_game_truce = Vrede
new_game_name = naam
new_game_optional = opsioneel
new_game_set_up = Stel 'n posisie op

bot_random = Tarentaal
bot_greedy = Hiëna
bot_level1 = Meerkat
bot_level2 = Springbok
bot_level3 = Jakkals
bot_level4 = Gemsbok
bot_level5 = Luiperd
bot_level6 = Olifant
bot_best = Leeu

bot_random_about = Tarentaal hardloop holderstebolder: hy speel enige geldige skuif.
bot_greedy_about = Hiëna vat die grootste hap, en kyk nooit na jou antwoord nie.
bot_level1_about = Meerkat hou jou antwoord dop, maar tel net die klippe, en net naastenby.
bot_level2_about = Springbok voel 'n goeie posisie aan, maar spring dikwels voor hy kyk.
bot_level3_about = Jakkals kyk altyd na jou antwoord, en voel die posisie min of meer aan.
bot_level4_about = Gemsbok takseer 'n posisie goed, en kyk twee of drie skuiwe vooruit.
bot_level5_about = Luiperd lê jou voor: hy kyk etlike skuiwe vooruit.
bot_level6_about = Olifant vergeet niks nie, en dink die waarskynlike skuiwe ver vooruit.
bot_best_about = Leeu is die hele enjin. Op 'n klein opgeloste bord laat hy geen sege glip nie.

direction_anticlockwise = antikloksgewys
direction_clockwise = kloksgewys

variant_tournament = Toernooi

rules_clockwise = { $board } kloksgewys
rules_with_lift = { $board } met optelreël
rules_clockwise_with_lift = { $board } kloksgewys met optelreël
rules_adjusted = { $rules } (aangepas)

clock_off = af
series_one_game = een spel
series_best_of = beste uit { $games }
player_human = mens
opening_usual = gewoon
opening_fair = billik
new_game_as_shown = soos gewys
new_game_no_clock = geen klok
new_game_clock_is = klok { $control }
new_game_single_holes = ook enkelgate
new_game_full_columns = net vol kolomme
new_game_stones_lifted = tel jou eie klippe ook op
new_game_stones_stay = bly jou eie klippe lê
count_moves =
    { $moves ->
        [one] { $moves } skuif
       *[other] { $moves } skuiwe
    }
new_game_no_truce = geen
new_game_favours = in teorie wen { $side }

clock_off_about = Dink so lank jy wil. Vir 'n ander tyd: hus play --clock 15+10
clock_about =
    { $minutes ->
        [one] { $minutes } minuut elk, plus { $seconds } s per skuif. As jou tyd opraak, verloor jy.
       *[other] { $minutes } minute elk, plus { $seconds } s per skuif. As jou tyd opraak, verloor jy.
    }
variant_about_hus = 'n Binnegat kan gevang word, selfs met niks agter hom nie.
variant_about_owela = 'n Gaping in die middel, en net vol kolomme word gevang.
variant_about_damara = Vier binnegate is gevul, en net vol kolomme word gevang.
variant_about_tournament = Soos ǁHūs, sonder vangste in die eerste twee skuiwe.
variant_about_nama = Net vol kolomme word gevang, en daar is vier tradisionele openings.
opening_about_usual = Die spel begin met elke klip op sy plek, en Suid speel eerste.
opening_about_fair = 'n Paar skuiwe wat die kanse gelyk laat, word geloot en eers gespeel.
opening_about_nama = Tradisionele opening: Suid skuif { $from } na { $holes }. Noord maak ook so.
capture_about_single_holes = 'n Binnegat word gevang, al is die gat agter hom leeg.
capture_about_full_columns = 'n Binnegat is veilig, tensy die gat agter hom ook klippe het.
lift_about_on = Soos in die meeste programme: jy saai jou eie klippe saam met jou vangs.
lift_about_off = Soos in die oudste bronne: as jy vang, bly jou eie klippe lê.
truce_about_none = Klippe kan van die heel eerste skuif af gevang word.
truce_about_one_move = In die spel se eerste skuif word niks gevang nie.
truce_about_moves = In die eerste { $moves } skuiwe (albei spelers s'n saam) word niks gevang nie.
direction_about_anticlockwise = Soos in Namibië: Suid saai na regs in A, en na links in B.
direction_about_clockwise = Soos in die stelle wat in Duitsland te koop is: na links in A, na regs in B.
opening_about_one_sided = Uit die gewone begin wen { $side } met beste spel. 'n Billike opening keer dit.
series_about_one_game = In 'n herspel ruil julle kante, en die telling loop aan.
series_about_best_of =
    { $games ->
        [one] Wie eerste { $games } spel wen. Julle ruil kante ná elke spel.
       *[other] Wie eerste { $games } spelle wen. Julle ruil kante ná elke spel.
    }
new_game_about_holes = Twee mense speel gewoonlik op 8 tot 16, en spanne op tot 32.
new_game_about_person = Iemand by dié toetsbord.
new_game_about_names = Vir 'n span: sit kommas tussen die name. Hulle maak beurte.
new_game_about_recent_names = Tik 'n naam, of kies 'n vorige een met ← →. Skei 'n span se name met kommas.
new_game_about_more = 'n Reeks, 'n klok, die rigting, hoe jy vang, of jou eie posisie.
new_game_about_set_up = Neem 'n posisie van 'n houtbord oor, of dink een uit.
new_game_original_stays = Dit begin 'n nuwe spel. Die oue bly soos dit is.
new_game_moves_first = { $side } speel eerste.
new_game_has_no_move = { $side } kan nie hier speel nie: dit verg 'n gat met twee klippe.

rules_changed_single_holes = vangs van enkelgate
rules_changed_full_columns = vangs van net vol kolomme
rules_changed_lift = optel van eie klippe by 'n vangs
rules_changed_filled =
    { $count ->
        [one] { $count } gevulde binnegat
       *[other] { $count } gevulde binnegate
    }
rules_changed_no_truce = geen vrede
rules_changed_truce =
    { $moves ->
        [one] 'n vrede van { $moves } skuif
       *[other] 'n vrede van { $moves } skuiwe
    }
rules_changed_lap_limit =
    { $limit ->
        [one] 'n perk van { $limit } rondte
       *[other] 'n perk van { $limit } rondtes
    }
rules_changed = Gespeel met { $list }.

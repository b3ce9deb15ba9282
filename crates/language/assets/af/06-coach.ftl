### Machine translation that no speaker has checked. The notes are in the English files.

hint_first = Wenk 1 van 3: { $advice }
hint_second = Wenk 2 van 3: { $advice }
hint_third = Wenk: { $advice }

hint_what_win_at_once = Soek 'n skuif waarna { $opponent } niks kan speel nie.
hint_what_win = Jy kan in { $moves } skuiwe wen. Tel die gate wat { $opponent } kan speel.
hint_what_chain = Volg elke rondte: een vangs kan tot die volgende lei.
hint_what_double_threat = Soek 'n skuif waarna twee gate op aparte kolomme gemik is.
hint_what_defend = Maak die bedreigde binnegat leeg, of speel die gat daaragter.
hint_what_only_move = Jy het net een skuif.
hint_what_level = Geen skuif staan hier uit nie.
hint_what_near_win = Die sege is naby. Tel die gate wat { $opponent } kan speel.
hint_what_keep_moves = Jou skuiwe raak op. Hou gate speelbaar.
hint_what_capture = Soek 'n vangs.
hint_what_prepare = Soek 'n skuif wat 'n vangs vir later voorberei.
hint_what_reply = Kyk wat { $opponent } ná jou skuif kan vang.
hint_what_prepared_capture = Kyk verby die antwoord: { $opponent } kan 'n groot vangs voorberei.
hint_what_threat = Kyk verby die antwoord: { $opponent } kan dreig, en dan moet jy keer.
hint_what_trade = Weeg op wat jy in die volgende paar skuiwe vang en afstaan.
hint_what_far_ahead = Die verskil lê ver vorentoe. Hou jou voorry gevul en jou gate speelbaar.

hint_where_row = Die skuif begin in ry { $row }.
hint_where_attack = Val { $opponent } se kolom { $column } aan.
hint_where_defend = Pas jou kolom { $column } op.

hint_move_tempting = { $hole } is die beste, al lyk { $other_hole } aanloklik.
hint_move_proved = Dis bewys dat { $hole } wen, al lyk { $other_hole } aanloklik.
hint_move_wins_at_once = { $hole } wen dadelik.
hint_move_wins = { $hole } wen in { $moves } skuiwe, teen enige antwoord.
hint_move_captures = { $hole } vang { $stones } uit { $columns }.
hint_move_threatens_twice = { $hole } bedreig { $stones } met { $next } én { $other_count } met { $later }, in aparte kolomme.
hint_move_leaves_nothing = Ná { $hole } kan { $opponent } niks vang nie.
hint_move_leaves_less = Ná { $hole } kan { $opponent } hoogstens { $exposed } vang, en nie { $stones } nie.
hint_move_only = { $hole } is die enigste skuif.
hint_move_level = { $hole } is so goed soos enige skuif.
hint_move_too_deep = { $hole } is die beste, maar die rede lê te diep om te wys.

graph_you_ahead = Jy voor
graph_ahead = { $player } voor

review_key_moments = Keerpunte
review_opening = { $hole } is deel van die opening, en word nie beoordeel nie.
review_wins = { $hole } wen die spel.
review_puts_off_win = { $hole } is goed, maar { $other_hole } sou dadelik gewen het.
review_as_good = { $hole } is so goed soos die beste skuif.
review_best = { $hole } is die beste skuif.
review_proved = { $hole } is die beste, want dis bewys dat dit met perfekte spel wen.
review_good = { $hole } is 'n goeie skuif.
review_bad_position = Dit het reeds sleg gegaan, en { $hole } het min verskil gemaak.
review_better = { $hole } was beter.
review_inaccuracy = { $hole } was 'n glips.
review_mistake = { $hole } was 'n fout.
review_blunder = { $hole } was 'n flater.
review_your_chance_instead = Jou kans: { $chance } pleks van { $other_chance }.
review_chance_instead = { $player } se kans: { $chance } pleks van { $other_chance }.
review_inaccuracies =
    { $count ->
        [one] { $count } glips
       *[other] { $count } glipse
    }
review_mistakes =
    { $count ->
        [one] { $count } fout
       *[other] { $count } foute
    }
review_blunders =
    { $count ->
        [one] { $count } flater
       *[other] { $count } flaters
    }
review_no_mistakes = geen foute

moment_last = Dit was die laaste keerpunt.
moment_you_played = Jy het hier { $hole } gespeel. Vind 'n beter skuif.
moment_played = { $player } het hier { $hole } gespeel. Vind 'n beter skuif.
moment_no_fault = { $hole } gee 'n kans van { $chance }, en die spel se { $other_hole } het { $other_chance } gegee.
moment_best = ✓ Ja: { $hole } is die beste skuif, met 'n kans van { $chance }.
moment_improves = ✓ Ja: { $hole } gee 'n kans van { $chance }. Die beste, { $other_hole }, gee { $other_chance }.
moment_same_again = { $hole } is die skuif wat gespeel is. Probeer 'n ander.
moment_not_enough = Nog nie: { $hole } gee 'n kans van { $chance }, en die beste { $other_chance }.

why_the_better_move = Die beter skuif
why_too_deep = { $hole } se fout lê te diep om te wys: { $moves } goeie skuiwe bring dit nie uit nie.
why_misses_win_at_once = { $hole } laat die spel aangaan. { $better } wen dadelik.
why_misses_win = { $hole } laat die spel aangaan. { $better } wen in { $moves } skuiwe.
why_allows_win = { $hole } laat { $opponent } wen met { $replies }. { $better } keer dit.
why_allows_threat = { $hole } laat { $opponent } { $reply } speel, wat { $stones } in { $columns } bedreig.
why_allows_capture_and_threat = { $hole } laat { $opponent } { $taken } vang met { $reply }, en nog { $stones } in { $columns } bedreig.
why_leaves_free = { $better } laat { $side } vry om { $taken } te vang, pleks van verdedig.
why_worse_trade = { $hole } begin die swakker ruil: oor { $moves } goeie skuiwe vang dit { $taken } en staan { $given } af.
why_better_trade = { $better } vang { $taken } en staan { $given } af.
why_piled_up =
    { $count ->
        [one] { $hole } los { $count } ekstra klip in die binnery, en oor { $moves } skuiwe vang dit { $taken } en staan { $given } af.
       *[other] { $hole } los { $count } ekstra klippe in die binnery, en oor { $moves } skuiwe vang dit { $taken } en staan { $given } af.
    }
why_few_playable =
    { $count ->
        [one] { $hole } los { $count } buitegat speelbaar, en oor { $moves } skuiwe vang dit { $taken } en staan { $given } af.
       *[other] { $hole } los { $count } buitegate speelbaar, en oor { $moves } skuiwe vang dit { $taken } en staan { $given } af.
    }
why_few_aimed =
    { $count ->
        [one] { $hole } los { $count } gat gemik, en oor { $moves } skuiwe vang dit { $taken } en staan { $given } af.
       *[other] { $hole } los { $count } gate gemik, en oor { $moves } skuiwe vang dit { $taken } en staan { $given } af.
    }
why_few_filled =
    { $count ->
        [one] { $hole } los { $count } binnegat gevul en veilig, en oor { $moves } skuiwe vang dit { $taken } en staan { $given } af.
       *[other] { $hole } los { $count } binnegate gevul en veilig, en oor { $moves } skuiwe vang dit { $taken } en staan { $given } af.
    }
why_better_shape = { $better } los { $count }, vang { $taken } en staan { $given } af.
why_captures_nothing = { $hole } vang niks nie.
why_captures_less = { $hole } vang net { $count }.
why_nothing_back = { $hole } staan { $given } af, en kan niks terugvang nie.
why_little_back = { $hole } staan { $given } af, en kan hoogstens { $count } terugvang.
why_prepares_nothing = { $hole } berei geen vangs voor nie.
why_prepares_less = { $hole } berei 'n vangs van net { $count } voor.
why_nothing_later = Met goeie spel ná { $hole } kan { $side } se derde skuif niks vang nie.
why_less_later = Met goeie spel ná { $hole } kan { $side } se derde skuif hoogstens { $count } vang.
why_better_captures = { $better } vang { $stones } uit { $columns }.
why_better_takes_back = { $better } staan { $given } af, maar dan kan { $later } weer { $stones } uit { $columns } terugvang.
why_better_prepares = { $better } kry { $later } reg om { $stones } uit { $columns } te vang.
why_better_leads_to = { $better } lei tot { $next }, en dan tot { $later }, wat { $stones } uit { $columns } vang.
why_exposes_later = Met goeie spel bly ná { $hole } nog { $exposed } klippe in kolom { $column }, wat { $opponent } kan vang met { $replies }.
why_exposes_bait = { $hole } vang { $taken }, maar los { $exposed } klippe in kolom { $column }, wat { $opponent } kan vang met { $replies }.
why_exposes = { $hole } los { $exposed } klippe in kolom { $column }, wat { $opponent } kan vang met { $replies }.
why_exposes_more_later = Met goeie spel bly ná { $hole } nog { $exposed } klippe in kolom { $column }. { $opponent } kan dié vang, en altesaam { $stones }, met { $replies }.
why_exposes_more_bait = { $hole } vang { $taken }, maar los { $exposed } klippe in kolom { $column }. { $opponent } kan dié vang, en altesaam { $stones }, met { $replies }.
why_exposes_more = { $hole } los { $exposed } klippe in kolom { $column }. { $opponent } kan dié vang, en altesaam { $stones }, met { $replies }.
why_attacked_later = Met goeie spel ná { $hole } val { $opponent } kolom { $column } met { $reply } aan, en elke skuif staan dan { $given } of meer af.
why_attacked_bait = { $hole } vang { $taken }, maar laat { $opponent } kolom { $column } met { $reply } aanval, en elke skuif staan dan { $given } of meer af.
why_attacked = { $hole } laat { $opponent } kolom { $column } met { $reply } aanval, en elke skuif staan dan { $given } of meer af.
why_lets_take_bait = { $hole } vang { $taken }, maar laat { $opponent } { $stones } uit { $columns } vang met { $replies }.
why_lets_take = { $hole } laat { $opponent } { $stones } uit { $columns } vang met { $replies }.
why_lets_play_later = Met goeie spel ná { $hole } kan { $opponent } { $replies } speel, wat { $stones } uit { $columns } vang.
why_lets_play_bait = { $hole } vang { $taken }, maar laat { $opponent } { $replies } speel, wat { $stones } uit { $columns } vang.
why_lets_play = { $hole } laat { $opponent } { $replies } speel, wat { $stones } uit { $columns } vang.
why_better_empties = { $better } maak eers { $target } leeg, en kry hulle so buite bereik.
why_better_escapes = { $better } kry hulle eers buite bereik.
why_better_shields = { $better } hou { $target } leeg, wat die kolom beskut.
why_better_thins = { $better } los net { $count } daar.
why_better_answers_safely = { $better } het 'n veilige antwoord op dié aanval: { $later }.
why_better_answers = { $better } het 'n antwoord op dié aanval: { $later }, wat net { $given } afstaan.
why_better_counters = { $better } gee { $opponent } nie tyd daarvoor nie: ná { $reply } sou { $later } dan { $stones } vang.
why_better_disarms = { $better } vang eers { $target } se klippe.
why_better_takes_landing = { $better } vang eers { $target }, waarin { $reply } moet land.
why_better_leaves_nothing = { $better } laat { $opponent } niks vang nie.
why_better_leaves_less = { $better } laat { $opponent } hoogstens { $count } vang.
why_better_gives_nothing = { $better } staan in ewe veel skuiwe niks af nie.
why_better_gives_less = { $better } keer dié vangs, en staan altesaam { $given } af, teenoor { $count }.
list_and_then = { $list } en dan { $last }

compare_title = Waarom { $better } beter as { $hole } is · ná { $later }
compare_better = Beter
compare_worse = Swakker
compare_end_won = Ná { $hole } het { $side } gewen.
compare_end_lost = Ná { $hole } het { $side } verloor.
compare_end_drawn = Ná { $hole } is die spel gelykop.
compare_end_level = Ná { $hole } het { $side } net soveel klippe as tevore.
compare_end_gained =
    { $stones ->
        [one] Ná { $hole } wen { $side } { $stones } klip.
       *[other] Ná { $hole } wen { $side } { $stones } klippe.
    }
compare_end_lost_stones =
    { $stones ->
        [one] Ná { $hole } verloor { $side } { $stones } klip.
       *[other] Ná { $hole } verloor { $side } { $stones } klippe.
    }
compare_step_captures = { $side } speel { $hole }, en vang { $stones } uit { $columns }.
compare_step = { $side } speel { $hole }.
compare_see_lesson = Sien les { $number }, { $title }.

balance_wins = wen
balance_loses = verloor
balance_draws = gelykop
balance_level = ewe veel
balance_up = { $stones } meer
balance_down = { $stones } minder

proof_wins = wen
proof_loses = verloor
proof_wins_in = wen in { $moves }
proof_loses_in = verloor ({ $moves })

lesson_take_what_is_safe = Vang wat veilig is
lesson_take_what_is_safe_1_task = Vra by elke skuif twee dinge: wat vang dit, en wat staan dit af? Die lys gate en die teks onder die bord wys albei: vangs en koste. Vind die vangs wat niks afstaan nie.
lesson_take_what_is_safe_1_task_plain = Vra by elke skuif twee dinge: wat vang dit, en wat staan dit af? Tik preview om albei vir elke skuif te hoor, en vind die vangs wat niks afstaan nie.
lesson_take_what_is_safe_1_praise = Vier klippe verniet. Vat so 'n vangs wanneer jy ook al kan.
lesson_take_what_is_safe_1_nudge = Vergelyk wat elke gat vang met wat dit afstaan. Die pyltjies gaan van gat tot gat.
lesson_take_what_is_safe_1_nudge_plain = Tik preview om te hoor wat elke skuif vang en afstaan.
lesson_take_what_is_safe_2_task = Nou op agt gate, soos in 'n spel. 'n Vangs kan ver begin van die kolom wat dit vang. Kyk na elke gat voor jy kies. Vind die veilige vangs.
lesson_take_what_is_safe_2_praise = Van kolom 7 tot kolom 1. Maak dit 'n gewoonte om na elke gat te kyk.
lesson_take_what_is_safe_2_nudge = Vergelyk wat elke gat vang met wat dit afstaan. Die pyltjies gaan van gat tot gat.
lesson_take_what_is_safe_2_nudge_plain = Tik preview om te hoor wat elke skuif vang en afstaan.

lesson_guard = Bewaak 'n swaar kolom
lesson_guard_1_task = 'n Kolom is swaar as sy twee gate baie klippe het. Noord dreig om die agt in jou kolom 5 met C1 te vang. Jy kan niks vang nie: speel die skuif wat die minste afstaan.
lesson_guard_1_praise = Nou kan Noord net een klip vang. Jy hoef nie alles te red nie: maak die grootste verlies klein.
lesson_guard_1_nudge = Speel die klippe wat bedreig word.
lesson_guard_2_task = Noord dreig met D2, wat jou kolom 1 vang en aanhou tot dit altesaam 12 het. In B1 lê 'n enkelklip, wat vassit. Staan so min as moontlik af.
lesson_guard_2_praise = Sit die binneklip vas, speel die klippe agter hom. 'n Enkelklip voor 'n groot gat is 'n oop kraalhek.
lesson_guard_2_nudge = Watter gat het die meeste van kolom 1 se klippe?

lesson_empty_the_attacked_hole = Maak die bedreigde gat leeg
lesson_empty_the_attacked_hole_1_task = Noord dreig om kolom 5 met C3 te vang: vier klippe in B5 en vier in A5. Jy kan enigeen van die twee speel, maar net een red al agt.
lesson_empty_the_attacked_hole_1_praise = 'n Leë binnegat beskut die gat agter hom, dus is die vier in A5 veilig waar hulle lê. Probeer dié verweer eerste.
lesson_empty_the_attacked_hole_1_nudge = Noord kan net vang waar jou binnegat klippe het.
lesson_empty_the_attacked_hole_2_task = Noord dreig met D8: 'n ketting wat kolom 1 vang, en dan kolomme 7, 3 en 6. Een skuif keer dit alles.
lesson_empty_the_attacked_hole_2_praise = 'n Ketting hang aan sy eerste vangs. Maak dié gat leeg, en die res val weg.
lesson_empty_the_attacked_hole_2_nudge = Waar begin die ketting?

lesson_decline = Los die lokaas
lesson_decline_1_task = A6 vang vyf klippe. Kyk eers wat Noord terugvang voor jy hulle vat. 'n Vangs wat soveel afstaan as wat dit vang, is meestal lokaas. Vind die beste skuif.
lesson_decline_1_praise = A6 sou 5 vang en 10 afstaan. B4 vang niks nie, en staan ook niks af nie.
lesson_decline_1_nudge = Kolom 4 word bedreig. Keer dit eers.
lesson_decline_2_task = Twee vangste is moontlik. Wat jy vang, word in jou eie rye gesaai, waar dit 'n kolom vir Noord kan vetmaak. Vind die beste skuif.
lesson_decline_2_praise = Elke vangs sou meer as twintig afstaan. Hiëna, die gulsige bot, vat altyd die lokaas.
lesson_decline_2_nudge = Vergelyk wat elke gat vang met wat dit afstaan. Die pyltjies gaan van gat tot gat.
lesson_decline_2_nudge_plain = Tik preview om te hoor wat elke skuif vang en afstaan.

lesson_front = Hou die voorry gevul
lesson_front_1_task = Dikwels is daar niks te vang nie, en is 'n paar skuiwe veilig. Jy vang net as jy op klippe in ry B, jou voorry, land. Speel die skuif wat klippe in die meeste gate van ry B los. Die tweede teksreël tel hulle nou.
lesson_front_1_task_plain = Dikwels is daar niks te vang nie, en is 'n paar skuiwe veilig. Jy vang net as jy op klippe in ry B, jou voorry, land. Speel die skuif wat klippe in die meeste gate van ry B los. Tik aims en 'n gat, soos aims B1, om hulle te laat tel.
lesson_front_1_praise = Al agt binnegate het klippe, en nie een is in gevaar nie. Elke rondte wat daar land, kan dalk vang.
lesson_front_1_nudge = B6 en B8 is leeg. Watter skuif saai in albei?
lesson_front_2_task = 'n Gevulde gat help net as Noord dit nie kan vang nie. Vul die voorry, en staan niks af nie.
lesson_front_2_praise = Sewe binnegate is gevul en veilig. As jy Noord speel, is ry C jou voorry, met ry D daaragter.
lesson_front_2_nudge = Kyk na die groot gate regs in ry A.

lesson_big_holes = Hou groot gate agter
lesson_big_holes_1_task = Een of twee klippe is genoeg vir 'n binnegat. Meer is vroeër of later buit vir Noord. Nog niks word bedreig nie: gebruik die tyd om jou groot gat na ry A terug te bring.
lesson_big_holes_1_praise = Die meeste van die sewe is nou in ry A, en ry B is nog goed gevul.
lesson_big_holes_1_nudge = Watter gat in ry B het die meeste klippe?
lesson_big_holes_2_task = Jy het twee groot gate, en al drie skuiwe is veilig. Watter groot gat is op die verkeerde plek?
lesson_big_holes_2_praise = 'n Groot gat in ry A kan jy betyds beskut of speel. In ry B is dit altyd binne bereik.
lesson_big_holes_2_nudge = Dun voor uit, nie agter nie.

lesson_moves_in_hand = Hou spaarskuiwe
lesson_moves_in_hand_1_task = Wie min speelbare gate het, moet gou 'n slegte een speel. Speelbare gate in ry A is spaarskuiwe. Jy het vier. Watter skuif maak dit vyf?
lesson_moves_in_hand_1_praise = A1 het nou twee klippe, en geen gat in ry A is opgebruik nie. Jy kan maar wag.
lesson_moves_in_hand_1_nudge = Hou ry A se speelbare gate, en saai daar by 'n enkelklip om nog een te maak.
lesson_moves_in_hand_2_task = Ry A is amper net enkelklippe: jy het een spaarskuif. Maak van die enkelklippe skuiwe, en staan hoogstens een klip af.
lesson_moves_in_hand_2_praise = Van een spaarskuif na vier. Nog een klip maak 'n enkelklip speelbaar.
lesson_moves_in_hand_2_nudge = Watter gat in ry B reik die verste in ry A?

lesson_aim = Mik reg
lesson_aim_1_task = 'n Gat is gemik as sy klippe presies tot by een van jou binnegate met klippe reik. Dit vang sodra Noord klippe oorkant het. Vind die skuif waarna drie gate gemik is.
lesson_aim_1_task_plain = 'n Gat is gemik as sy klippe presies tot by een van jou binnegate met klippe reik. Dit vang sodra Noord klippe oorkant het. Vind die skuif waarna drie gate gemik is. Tik aims en 'n gat om te hoor wat ná daardie skuif gemik is.
lesson_aim_1_praise = A5 en A6 is op B5 gemik, en B5 op B2. Noord moet nou albei dié kolomme skoon hou.
lesson_aim_1_nudge = Kyk hoe die bord ná elke skuif lyk, en tel een rondte van elke gat af.
lesson_aim_2_task = B5 en B6 is albei op B3 gemik. Hou hulle so, en mik 'n derde gat. Een klip sal in gevaar wees, wat jy ook al doen.
lesson_aim_2_praise = A8 is nou op B7 gemik. 'n Klein skuif in ry A mik dikwels een gat sonder om die ander te bederf.
lesson_aim_2_nudge = Los ry B uit, en vind 'n klein skuif.

lesson_every_move = By elke skuif
lesson_every_move_1_task = Kies nou soos in 'n spel. Weeg eers op wat elke skuif vang en afstaan. Verliese weeg effens swaarder: twee afgestaan tel soveel as drie gevang. Is dit kop aan kop, kyk na jou voorry, spaarskuiwe en gemikte gate.
lesson_every_move_1_praise = Albei vangste was lokaas. Met B7 leeg breek Noord se ketting by die eerste vangs.
lesson_every_move_1_nudge = Vergelyk wat elke gat vang met wat dit afstaan. Die pyltjies gaan van gat tot gat.
lesson_every_move_1_nudge_plain = Tik preview om te hoor wat elke skuif vang en afstaan.
lesson_every_move_2_task = Noord dreig om 7 te vang. Vind die beste skuif.
lesson_every_move_2_praise = Dit vang 8 en keer ook die dreigement. Die beginsels kyk net een skuif vooruit, en is dus nie altyd reg nie. 'n Oorsig van jou spel kyk verder, en wys die uitsonderings.
lesson_every_move_2_nudge = Vergelyk wat elke gat vang met wat dit afstaan. Die pyltjies gaan van gat tot gat.
lesson_every_move_2_nudge_plain = Tik preview om te hoor wat elke skuif vang en afstaan.
lesson_every_move_3_task = Daar is niks te vang nie, en elke skuif staan twee af. Vind die beste skuif.
lesson_every_move_3_praise = Is vangs en verlies gelyk, beslis die volste voorry. Druk t in 'n spel om te sien wat elke skuif afstaan.
lesson_every_move_3_praise_plain = Is vangs en verlies gelyk, beslis die volste voorry. Tik in 'n spel preview voor elke skuif.
lesson_every_move_3_nudge = Drie gate regs in ry B is leeg.

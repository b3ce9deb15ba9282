### Machine translation that no speaker has checked. The notes are in the English files.

practice_title = Oefen teen 'n bot
practice_opponent = Teenstander
practice_your_side = Jou kant
practice_resume = Hervat
practice_to_do = Om te doen
practice_winning_side = die kant wat met perfekte spel van hier af wen
practice_opening_is_played = die eerste skuiwe word vir albei gespeel
practice_no_rating_yet = Jou eerste spel gee jou 'n gradering.
practice_looking_for_mistakes = Kyk deur jou spelle…
practice_just_play = Speel 'n spel. Wat jy miskyk, sal hier wees.
practice_planned_game = Jy speel { $side } teen { $bot }, op { $rules }
practice_unfinished_game =
    { $moves ->
        [one] { $pairing }, ná { $moves } skuif
       *[other] { $pairing }, ná { $moves } skuiwe
    }
practice_next_game = Jy speel { $side } teen { $bot }
practice_by_turns = om die beurt, nou { $side }
practice_score = wen { $won }, verloor { $lost }
practice_score_with_draws = wen { $won }, verloor { $lost }, gelykop { $drawn }
practice_rating =
    { $games ->
        [one] Jou gradering is { $rating }, ná { $games } spel.
       *[other] Jou gradering is { $rating }, ná { $games } spelle.
    }
practice_won = ✓ gewen
practice_won_threats_off = ✓ sonder dreigemente
practice_won_preview_off = ✓ sonder voorskou
to_do_retry =
    { $count ->
        [one] Maak 'n fout uit jou spelle reg
       *[other] Maak { $count } foute uit jou spelle reg
    }
to_do_lesson = Doen die les “{ $title }”
to_do_counting = Tel waar skuiwe stop, soos op 'n houtbord

practice_how_to_climb = Elke spel sonder wenke of terugvat tel vir jou gradering.
practice_about_side = Jy ruil kante ná elke spel, tensy een kant van die begin af verlore is.
practice_about_resume = Dié spel is onvoltooid. Enter hervat dit.
practice_lost_seat = Dis bewys dat { $side } van die gewone begin af verloor: die bot moet fouteer.
practice_uncounted_small_board = 'n Spel op minder as { $count } gate tel nie vir die ranglys nie.
practice_uncounted_helped = 'n Spel met wenke, ontleding of terugvat tel nie vir die ranglys nie.
to_do_lesson_about =
    { $count ->
        [one] Dit sou jou { $count } fout in jou eie spelle gespaar het.
       *[other] Dit sou jou { $count } foute in jou eie spelle gespaar het.
    }
to_do_retry_about_lesson = Die antwoord was meestal “{ $title }”.
to_do_retry_about = Vind die skuiwe wat jy misgekyk het.
to_do_counting_about = Geen foute wag nie. Leer om sonder die voorskou klaar te kom.

rating_provisional = Dis nog voorlopig.
rating_scored_before = Dié spel was al verby, en net die eerste uitslag tel.
rating_rose = Jou gradering styg van { $old } tot { $new }.
rating_fell = Jou gradering daal van { $old } tot { $new }.
rating_stays = Jou gradering bly { $rating }.
rating_first = Jou eerste gradering is { $rating }.
rating_first_win = Jou eerste sege oor { $bot }!
rating_win_threats_off = Jy klop { $bot } met dreigemente af!
rating_win_preview_off = Jy klop { $bot } met die voorskou af!
rating_next_on_holes = Volgende: { $bot } ({ $rating }), op { $count } gate.
rating_next = Volgende: { $bot } ({ $rating }).

practice_left_unfinished = 'n Spel is onvoltooid: { $pairing }. Kry dit by Oefen in die kieslys.

puzzles_title = Raaisels
puzzles_from_games = Een beste skuif, as jy gelyk of agter is
puzzles_finishing = Die uitklophou
puzzles_for_a_wooden_board = Vir 'n houtbord
puzzles_gathering = Soek foute in jou spelle…
puzzles_mixed = Gemeng
puzzles_mistakes = My foute
puzzles_counting = Tel
puzzles_big_capture = Die groot vangs
puzzles_defence = Die enigste verweer
puzzles_decline = Los die lokaas
puzzles_double_threat = Dubbele dreigement
puzzles_win_in = Wen in { $moves }
puzzles_about_mixed = Die vier temas om die beurt. Moeiliker as jy slaag, makliker as jy fouteer.
puzzles_about_mistakes = Die keerpunte van jou eie voltooide spelle. Dié wat jy mis, kom terug.
puzzles_about_counting = 'n Kort oefening: sê sonder die voorskou waar 'n skuif stop.
puzzles_about_big_capture = Tel self die rondtes, sonder die voorskou.
puzzles_about_defence = Jou klippe word aangeval, en net een skuif red hulle.
puzzles_about_decline = Jy kan vang, maar dit kos meer as wat dit inbring.
puzzles_about_double_threat = Berei twee vangste gelyk voor.
puzzles_about_grade = Jy is op vlak { $grade } van { $all }.
puzzles_about_win_in = Net een eerste skuif wen so vinnig teen die beste verweer.
puzzles_progress_no_mistakes = uit jou spelle
puzzles_progress_mistakes = { $count } om te leer
puzzles_progress_no_counts = waar 'n skuif stop
puzzles_progress_counted = { $count } reg getel
puzzles_progress_solved = { $count } uit { $all } opgelos
puzzles_no_mistakes_today = Genoeg foute vir vandag. Dié wat jy gemis het, kom môre terug.
puzzles_no_mistakes_yet = Nog geen foute nie. Speel 'n spel klaar, dan kom sy keerpunte hier.
puzzles_no_mistakes_left = Geen foute is oor in die spelle wat nagegaan is nie. Speel nog een.
puzzles_last_mistakes = Dit was die laaste. Open My foute weer vir gemiste foute en ouer spelle.
puzzles_last_counting = Dit was die oefening. Speel nou 'n spel sonder die voorskou.
puzzles_last_other = Dit was die laaste raaisel van dié soort.

puzzle_title_win = Raaisel { $number } · { $rules } · wen in { $moves }
puzzle_title_best = Raaisel { $number } · { $rules } · vlak { $grade } van { $all }
puzzle_title_mistake = My foute · { $rules }
puzzle_title_counting = Tel · { $number } van { $all }
puzzle_rule_full_columns = Hier word net vol kolomme gevang.
puzzle_rule_lift = 'n Vangs tel jou eie klippe ook op.
puzzle_task_win_now = Wen nou: los vir Noord geen gat met twee klippe nie.
puzzle_task_win = Suid speel, en wen in { $moves } skuiwe, wat Noord ook al doen.
puzzle_task_mistake = As { $side } het jy hier { $hole } gespeel. Vind 'n beter skuif.
puzzle_task_counting = In watter gat stop die skuif { $hole }?
puzzle_task_big_capture = Vind die skuif wat die meeste vang.
puzzle_task_defence = Vind die enigste verweer.
puzzle_task_decline = Die vangs hier is lokaas. Vind die beste stil skuif.
puzzle_task_double_threat = Vind die skuif wat twee vangste van vier of meer in aparte kolomme voorberei.
puzzle_task_threat = Noord dreig om { $stones } uit { $columns } met { $reply } te vang. Vind die enigste verweer.
puzzle_tip_one_lap = Tel een gat vir elke klip, van die volgende af: met ry A langs, en terug met ry B.
puzzle_tip_relay = Land die laaste klip op klippe, tel hulle saam met hom op, en tel verder.
puzzle_tip_one_more = 'n Rondte het altyd een klip meer as wat in die gat was voor jy daar land.
puzzle_tip_passed = Elke gat wat jy verbygaan, kry 'n klip, en elke gat wat jy optel, is leeg.
puzzle_tip_landing = Dink net aan waar elke rondte land, en wat dan in daardie gat is.
puzzle_tip_capture = Dié skuif vang. Noord se klippe word van die volgende gat af verder gesaai.

puzzle_does_not_count = Net 'n eerste poging sonder 'n wenk tel.
puzzle_thinking = Dink…
puzzle_right_so_far = Sover reg. Wen nou in { $moves } skuiwe.
puzzle_no_win = Noord kon nog speel, dus wen dit nie.
puzzle_no_win_in =
    { $moves ->
        [one] Ná dié antwoord kan jy nie in nog { $moves } skuif wen nie.
       *[other] Ná dié antwoord kan jy nie in nog { $moves } skuiwe wen nie.
    }
puzzle_solved_no_move = ✓ Opgelos: Noord het geen skuif oor nie.
puzzle_solved_any_move = ✓ Opgelos: nou wen enige skuif.
puzzle_won_with_hint = Gewen, met 'n wenk. Los dit later self op, dan tel dit.
puzzle_solved = ✓ Opgelos: { $hole }.
puzzle_found = Ja, { $hole }.
puzzle_comes_back = Dit kom weer.
puzzle_count_lap = { $stones } tot { $landing }
puzzle_count_right = ✓ Ja, { $last }. { $hole } saai { $list }, wat leeg was.
puzzle_count_wrong = Nee, nie { $other_hole } nie. { $hole } saai { $list }, wat leeg was.
puzzle_wrong_played = Dis die skuif wat jy gespeel het. { $reason }
puzzle_wrong_captures_nothing = { $hole } vang niks nie, maar jy kan.
puzzle_wrong_captures_too_few = { $hole } vang { $stones }, maar jy kan meer vang.
puzzle_wrong_threatens_nothing = { $hole } bedreig niks nie.
puzzle_wrong_threatens_too_little = { $hole } bedreig { $stones }, maar nie vier of meer in elk van twee kolomme nie.

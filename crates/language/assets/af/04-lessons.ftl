### Machine translation that no speaker has checked. The notes are in the English files.

learn_title = Leer
learn_story = Die verhaal
learn_about_story = Die koeie, die klapklank en die mite.
learn_rules = Die reëls op een bladsy
learn_about_rules = Met die variante, en waar die spel vandaan kom.
learn_done = ✓ klaar
learn_course_rules = Die reëls, in tien minute
learn_course_strategy = Speel goed, in twintig

lesson_right = ✓ Ja.
lesson_title = Les { $number } van { $all } · { $title } · stap { $step } van { $steps }
lesson_rules_course_done = Jy ken die reëls. Speel 'n paar keer, en gaan dan na Leer om goed te speel.
lesson_strategy_course_done = Dit was die laaste les. Druk t in 'n spel om die dreigemente te sien.
lesson_hint = Speel { $hole }.

lesson_sowing = Saai
lesson_sowing_1_task = Jy is Suid, en die klippe in die onderste twee rye is jou koeie. In 'n skuif tel jy al die klippe uit een van jou gate op en saai hulle, een per gat. Druk Enter om A1 (ry A, kolom 1) te saai.
lesson_sowing_1_task_plain = Dié bord het ses kolomme en vier rye. Jy is Suid, en die naaste twee is joune: ry A, en ry B anderkant dit. Die klippe daarin is jou koeie. In 'n skuif tel jy al die klippe uit een van jou gate op en saai hulle, een per gat. Tik A1 om ry A, kolom 1 te saai.
lesson_sowing_1_praise = Drie klippe, een elk in A2, A3 en A4. Die laaste het in 'n leë gat geval, en dan stop 'n skuif. Die stippellyn wys die skuif se pad.
lesson_sowing_1_praise_plain = Drie klippe, een elk in A2, A3 en A4. Die laaste het in 'n leë gat geval, en dan stop 'n skuif.
lesson_sowing_1_nudge = A1 is links onder. Kies dit met die pyltjies, of klik daarop.
lesson_sowing_1_nudge_plain = Tik A1.
lesson_sowing_2_task = Klippe loop antikloksgewys om jou eie twee rye: na regs in ry A, op, dan na links in ry B. Watter gat se laaste klip val in B5? Kies dit met die pyltjies en druk Enter.
lesson_sowing_2_task_plain = Klippe loop om jou eie twee rye: van A1 tot A6, oor na B6, en terug tot by B1. Watter gat se laaste klip val in B5?
lesson_sowing_2_praise = A6, dan om die hoek na B6 en B5. Jy saai nooit in jou teenstander se rye nie.
lesson_sowing_2_nudge = Tel van elke gat af, een klip per gat, en draai heel regs boontoe.
lesson_sowing_2_nudge_plain = Tel van elke gat af. Ná A6 kom B6, en dan B5.

lesson_singles = Enkelklippe sit vas
lesson_singles_1_task = Jy kan net 'n gat met twee of meer klippe optel. Enkelklippe is dof, en die pyltjies slaan hulle oor. Speel die skuif wat in A2 stop.
lesson_singles_1_task_plain = Jy kan net 'n gat met twee of meer klippe optel. Ná B1 kom A1. Speel die skuif wat in A2 stop.
lesson_singles_1_praise = B1, af na A1, dan A2: jou twee rye is een kring. Dié drie is nou enkelklippe, en sit vas totdat daar nog bykom.
lesson_singles_1_nudge = Ry B loop na links, en dan af na ry A.
lesson_singles_1_nudge_plain = Ry B tel af tot by B1. Dan kom A1 en A2.

lesson_laps = Rondtes
lesson_laps_1_task = Val jou laaste klip in 'n gat wat reeds klippe het, tel jy almal op en saai verder. Elke hand vol is 'n rondte. Vind die skuif met twee rondtes.
lesson_laps_1_praise = Die laaste klip val by die enkelklip in A3, dus word albei verder gesaai. 'n Skuif stop net in 'n leë gat.
lesson_laps_1_nudge = Soek 'n gat waarvan die laaste klip op 'n ander land.
lesson_laps_2_task = Die bord kan vir jou tel. Vir die gat onder die wyser teken dit die pad en wys elke getal wat sal verander; + wys dit rondte vir rondte. Vind die skuif met vier rondtes.
lesson_laps_2_task_plain = Die program kan vir jou tel: tik preview en 'n gat, soos preview A3, om sy rondtes te hoor. Vind die skuif met vier rondtes. 'n Voller ry word as getalle gelees, van kolom 1 af.
lesson_laps_2_praise = Vier rondtes uit een keuse. In 'n spel is dié voorskou altyd daar, tensy jy dit afsit.
lesson_laps_2_praise_plain = Vier rondtes uit een keuse. Die voorskou is in elke spel daar.
lesson_laps_2_nudge = Beweeg die wyser van gat tot gat, en lees wat onder die bord staan.
lesson_laps_2_nudge_plain = Tik net preview om elke skuif kortliks te hoor.

lesson_capturing = Vang 'n kolom
lesson_capturing_1_task = Rye B en C is die binnerye. Land jou laaste klip in een van jou binnegate met klippe, oorkant een van Noord se binnegate met klippe, dan vang jy Noord se hele kolom. Vang kolom 5.
lesson_capturing_1_task_plain = Rye C en D is Noord s'n. B en C is die binnerye: B5 is oorkant C5, met D5 daaragter. Land jou laaste klip in 'n binnegat met klippe, oorkant 'n binnegat met klippe, dan vang jy Noord se hele kolom. Vang kolom 5. Tik column 5 om dit te hoor.
lesson_capturing_1_praise = Jy het C5 én D5 gevang en van die volgende gat af gesaai. Jou eie klippe in B5 bly lê. Wat jy vang, is nou joune: geen klip verlaat ooit die bord nie.
lesson_capturing_1_nudge = Jou laaste klip moet in B5 val.
lesson_capturing_2_task = Die gat waarin jy land, moet ook klippe hê: in 'n leë gat stop die skuif net. Twee van Noord se kolomme lê oop, maar jy kan net een vang.
lesson_capturing_2_praise = In B3 was 'n klip, dus vang jy daar kolom 3. B5 was leeg, dus vang jy niks as jy daar land nie.
lesson_capturing_2_nudge = Watter van jou binnegate het 'n klip, oorkant Noord se klippe?

lesson_single_hole = Halfleë kolomme, en Owela
lesson_single_hole_1_task = In ǁHūs kan jy 'n binnegat vang, al is die buitegat agter hom leeg. Vang die drie klippe in C5.
lesson_single_hole_1_praise = Dit noem ons 'n enkelgatvangs. Die strepies in C5 wys waar Noord pas klippe verloor het.
lesson_single_hole_1_praise_plain = Dit noem ons 'n enkelgatvangs.
lesson_single_hole_1_nudge = Jou laaste klip moet in B5 val.
lesson_single_hole_2_task = Owela is dieselfde spel, maar elke kant begin met twee klippe minder, en een reël verskil: jy vang net as albei die teenstander se gate klippe het. Hier is Owela. Vind die vangs.
lesson_single_hole_2_praise = In kolom 2 was albei gate gevul. C5 was veilig, want D5 agter hom is leeg.
lesson_single_hole_2_nudge = Soek 'n kolom met klippe in ry C én ry D.

lesson_shield = 'n Leë gat is 'n skild
lesson_shield_1_task = Klippe in 'n buitegat is veilig solank die binnegat voor hulle leeg is. Die nege in D5 lyk aanloklik, maar soek wat jy regtig kan vang.
lesson_shield_1_praise = Net twee, maar die nege was buite bereik: C5 is leeg.
lesson_shield_1_nudge = Noord se binnegat moet klippe hê.
lesson_shield_2_task = Verdedig nou. Noord dreig om D1 te speel, in C2 te land en jou kolom 2 te vang. Die bord merk klippe in gevaar met ! (druk t in 'n spel). Vind die skuif wat niks los om te vang nie.
lesson_shield_2_task_plain = Verdedig nou. Noord dreig om D1 te speel, in C2 te land en jou kolom 2 te vang. Vind die skuif wat niks los om te vang nie.
lesson_shield_2_praise = Met B2 leeg is jou agt klippe in A2 beskut. In 'n spel kyk die !-merke vooruit: hulle wys wat in gevaar sal wees ná die skuif onder die wyser.
lesson_shield_2_praise_plain = Met B2 leeg is jou agt klippe in A2 beskut. Tik threats in 'n spel om te hoor wat in gevaar is.
lesson_shield_2_nudge = Maak die bedreigde binnegat leeg.

lesson_chains = Kettings van vangste
lesson_chains_1_task = 'n Vangs word soos enige ander rondte gesaai, dus kan sy laaste klip weer vang. Vind die skuif wat twee keer vang.
lesson_chains_1_praise = Die drie klippe uit kolom 5 het presies tot B2 gekom, en kolom 2 gevang.
lesson_chains_1_nudge = Vang eers kolom 5.
lesson_chains_2_task = Selfs goeie spelers sien lang kettings moeilik raak. In die voorskou merk × wat gevang sal word. Gebruik dit om die skuif te vind wat 7 vang.
lesson_chains_2_task_plain = Selfs goeie spelers sien lang kettings moeilik raak. Tik captures om elke moontlike vangs te hoor, en speel die een wat 7 vang.
lesson_chains_2_praise = Drie vangste, uit 'n gat aan die ander punt van die bord. Kyk na elke gat voor jy kies.
lesson_chains_2_nudge = Beweeg die wyser van gat tot gat, en lees wat onder die bord staan.
lesson_chains_2_nudge_plain = Tik net preview om elke skuif kortliks te hoor.

lesson_winning = Wen
lesson_winning_1_task = Wie nie kan speel nie, verloor. Jy hoef nie elke klip te vang nie: los vir Noord net enkelklippe. Wen in een skuif.
lesson_winning_1_praise = Noord het nog klippe, maar geen gat met twee nie. Dis al die reëls.
lesson_winning_1_nudge = Noord kan net D3 speel. Vang daardie kolom.

wrong_allows_capture = Ná { $hole } speel { $side } { $reply } en vang { $stones } uit { $columns }.
wrong_allows_win = Ná { $hole } speel { $side } { $reply } en wen.
wrong_not_yet = Nog nie. { $reason }
wrong_hole = Dit was { $hole }.
wrong_ends_elsewhere = { $hole } stop in { $last }, nie in { $target } nie.
wrong_too_few_laps =
    { $laps ->
        [one] { $hole } stop ná { $laps } rondte, want { $last } was leeg.
       *[other] { $hole } stop ná { $laps } rondtes, want { $last } was leeg.
    }
wrong_captures_too_few = { $hole } vang { $stones } uit { $columns }, maar jy kan { $count } vang.
wrong_ends_in_empty_hole = { $hole } vang niks nie: dit stop in { $last }, wat leeg was.
wrong_nothing_opposite = { $hole } vang niks nie: dit land in { $landing }, maar { $inner } oorkant is leeg.
wrong_outer_hole_empty = { $hole } vang niks nie: dit land in { $landing }, maar { $outer } is leeg, en Owela verg albei gate.
wrong_opponent_can_move = Ná { $hole } kan Noord nog { $reply } speel.
wrong_captures = { $hole } vang { $count }.
wrong_gives_up = { $hole } staan { $count } af.
wrong_few_filled =
    { $count ->
        [one] Ná { $hole } is { $count } binnegat gevul en veilig.
       *[other] Ná { $hole } is { $count } binnegate gevul en veilig.
    }
wrong_piled_up =
    { $count ->
        [one] Ná { $hole } het ry B { $count } klip bo en behalwe twee per gat.
       *[other] Ná { $hole } het ry B { $count } klippe bo en behalwe twee per gat.
    }
wrong_few_playable =
    { $count ->
        [one] Ná { $hole } is { $count } gat in ry A speelbaar.
       *[other] Ná { $hole } is { $count } gate in ry A speelbaar.
    }
wrong_few_aimed =
    { $count ->
        [one] Ná { $hole } is { $count } gat gemik.
       *[other] Ná { $hole } is { $count } gate gemik.
    }
wrong_best_makes_it = Met die beste skuif is dit { $count }.

### Machine translation that no speaker has checked. The notes are in the English files.

plain_for_a_screen_reader = Met 'n skermleser: tik board words, en dan help.
plain_board_is_off = Die bord is af. Tik board om dit te hoor.
plain_how_to_get_help = Tik enige tyd help, of quit.
plain_how_to_choose_puzzles = Tik themes vir ander soorte raaisels, of help.
plain_how_to_review = Om uit dié spel te leer, voer uit: hus review --plain
plain_go_on = Druk Enter.
plain_try_again = Die klippe is teruggesit. Probeer weer.
plain_after_the_puzzles = Tik themes, mistakes of quit.
plain_reviewing = Besig met die oorsig.
plain_at_the_start = By die begin.
plain_in_a_side_line = In 'n sylyn. Tik game om dit te verlaat.
plain_in_the_game = Weer in die spel.
plain_end_of_the_side_line = Die sylyn eindig hier.
plain_how_to_view = Druk Enter vir elke skuif. Tik board om die bord te hoor, of help.
plain_how_to_learn = Tik moment om hulle deur te gaan.
plain_after_a_moment = Tik moment vir die volgende.
plain_find_better = Tik 'n beter skuif, of clue, hint of why.
plain_no_key_moments = Daar is geen keerpunte nie.
plain_too_late = Dié skuif was te laat vir die vorige spel. Is dit vir dié een, tik dit weer.
plain_saved = Gestoor.
plain_side_line = 'n Sylyn het { $hole } as skuif { $number }. Tik side om dit te volg.
plain_choose_side_line = Tik side { $count } vir { $hole } as skuif { $number }.
plain_side_lines = Daar is { $count } sylyne.
plain_your_move = Jou beurt.
plain_lesson = Les { $number }. { $title }.
plain_step = Stap { $number }.
plain_times_sign = by
plain_taken_back = Terug tot voor skuif { $number }.
plain_yes = Ja.
plain_lesson_done = { $title }, klaar.
plain_rules_course_done = Jy ken die reëls. Tik practise vir 'n spel teen 'n maklike bot, of next om te leer hoe om goed te speel.
plain_strategy_course_done = Dit was die laaste les. Tik practise vir 'n spel, of quit.
plain_puzzle = Raaisel { $number }.
plain_puzzle_graded = Raaisel { $number }, vlak { $grade }.
plain_puzzle_mistake = Uit een van jou spelle.
plain_puzzle_counting = Tel, vraag { $number }.
plain_choose_theme = Tik theme en 'n nommer.
plain_found_moment = Keerpunt gevind by skuif { $number }, { $hole }.
plain_moment = Keerpunt { $count }, by skuif { $number }: { $description }
plain_unfinished = Onvoltooid.
plain_to_do_lesson = Voer hus learn --plain uit, en tik lesson { $number }.
plain_to_do_retry = Tik mistakes.
plain_to_do_counting = Tik count.
plain_unfinished_practice = 'n Spel is onvoltooid: { $pairing }. Om dit te hervat, tik quit en voer uit: hus resume --plain { $path }
plain_not_saved = Nie gestoor nie: { $problem }. Tik "save FILE" om elders te stoor.

plain_language = Die taal is { $title }. Om dit te verander, tik language en dan { $list }.

help_guide_intro = Dié werk almal reël vir reël, en verduidelik hulself as jy help tik.
help_guide_board_words = Tik board words in jou eerste spel, dan word die bord voortaan in sinne gelees.
help_guide_learn = hus learn --plain: begin hier. Die reëls, en dan hoe om goed te speel.
help_guide_practise = hus practise --plain: 'n spel teen 'n bot.
help_guide_play = hus play --plain: 'n spel tussen twee mense.
help_guide_host = hus host --plain: 'n spel met 'n vriend by 'n ander rekenaar.
help_guide_resume = hus resume --plain: jou onvoltooide spel.
help_guide_review = hus review --plain: die keerpunte van jou jongste spel.
help_guide_replay = hus replay --plain: jou jongste spel, skuif vir skuif.
help_guide_puzzles = hus puzzles --plain: raaisels, en jou eie foute.
help_intro = Tik 'n gat om dit te saai, soos B5, of een hiervan.
help_clue = clue: 'n wenk in stappe: wat om te soek, dan waar, dan die skuif. hint: dadelik die skuif. why: speel dit uit.
help_undo = undo, redo: vat 'n skuif terug, of speel dit weer. Ná 'n wenk of undo tel die spel nie vir jou gradering nie.
help_save = save FILE: hou die spel in 'n nuwe lêer, of skryf dit as .txt, .html of .svg. Dit word buitendien ná elke skuif gestoor.
help_copy = copy: die spel as een reël, om vir 'n vriend te stuur. Plak die antwoord hier om jou vriend se skuif te speel.
help_resign = resign: gee oor.
help_draw = draw: bied gelykop aan.
help_accept = accept, decline: antwoord op 'n aanbod van gelykop, of vat die sege as 'n bot wil oorgee.
help_clock = clock: albei tye. pause, go: stop die klok, en sit dit weer aan.
help_task = task: hoor die taak weer.
help_answer = hint: die antwoord.
help_steps = next, back: 'n ander stap.
help_lessons = lessons: lys die lesse. lesson 3: gaan na een.
help_practise = practise: speel teen 'n bot.
help_puzzle_clue = clue: wenk in stappe. hint: die antwoord. why: wys jou poging en die antwoord.
help_puzzle_undo = undo: vat jou skuif terug.
help_puzzles = next, back: 'n ander raaisel. puzzle 57: daardie een.
help_themes = themes: lys die temas. theme 3: gaan na een.
help_count = mistakes: raaisels uit jou eie spelle. count: sê waar skuiwe stop.
help_to_do = todo: wat om hierna te leer, uit jou eie foute.
help_viewer_intro = Druk Enter vir die volgende skuif, of tik een hiervan.
help_step = next, back, start, end. go 12: na daardie skuif.
help_side = side: volg 'n sylyn, waar een genoem word. side 2: die tweede. game: verlaat dit.
help_viewer_clue = clue: 'n wenk in stappe. hint: die beste skuif hier.
help_review = review: beoordeel die skuiwe, en lys die keerpunte.
help_moment = moment: die volgende keerpunt, waar jy 'n beter skuif tik. moment 2: dié een.
help_why = why: speel 'n swak skuif en die beter een uit.
help_name = name Ben: gee jou naam.
help_hosted_undo = undo: vra om jou laaste skuif terug te vat.
help_rematch = draw: bied gelykop aan. rematch: vra 'n herspel, of 'n reeks se volgende spel.
help_hosted_hint = hint: vra wenke, en kry 'n skuif sodra julle albei instem.
help_hosted_accept = accept, decline: antwoord op 'n aanbod. withdraw: trek joune terug.
help_hosted_resign = resign: gee oor.
help_hosted_clock = clock: albei tye. pause: vra om die klok te stop. go: sit joune aan.
help_hosted_review = review: gaan die spel deur, sodra dit verby is.
help_host = Die gasheer kan ook invitation tik, vir die ssh-reëls om te stuur, save FILE, en claim, as die gas wegbly.
help_watcher_intro = Jy is 'n toeskouer, en hoor elke skuif.
help_watcher_clock = clock: albei tye.
help_ask = Jy kan vra vir: board, mine, row A, column 5, hole B5, moves, captures, threats, preview, last, rules.
help_repeat = repeat: hoor dit weer. questions: meer oor dié vrae, en ander. quit: gaan uit.
help_board = board. mine: jou twee rye. row A. column 5. hole B5. score.
help_row = 'n Vol ry word as getalle gelees, van kolom 1 af.
help_moves = moves: die speelbare gate.
help_captures = captures: die moontlike vangste.
help_threats = threats: wat die ander kant kan vang. threats B5: ná daardie skuif.
help_preview = preview: elke skuif kortliks. preview B5: daardie een, rondte vir rondte.
help_after = after B5: jou rye ná daardie skuif. aims B5: die gate wat daarna gemik is.
help_kept_back = Party lesse en raaisels hou dit terug, sodat jy self kan tel.
help_last = last: die laaste twee skuiwe. last 6: meer. laps: die laaste skuif se rondtes.
help_rules = rules. rules all: met die variante. story.
help_board_style = board off: gee die bord net op versoek. board words, of board grid: elke keer as dit verander.
help_language = language: sê watter taal dit is. language de: verander dit.

clock_time_you = jy { $time }
clock_time_you_short = jy { $time } en in tydnood
clock_time = { $player } { $time }
clock_time_short = { $player } { $time } en in tydnood
clock_both_times = Klok: { $first }, { $second }.

answer_no_move_yet = Nog geen skuif is gespeel nie.
answer_empty = leeg
answer_in_every_hole = { $stones } in elke gat
answer_row = Ry { $row }: { $contents }.
answer_from_column = Van kolom { $column } af: { $list }
answer_stones_in = { $stones } in { $hole }
answer_column = Kolom { $column }: { $contents }.
answer_hole_empty = { $hole } is leeg.
answer_hole =
    { $stones ->
        [one] { $stones } klip in { $hole }.
       *[other] { $stones } klippe in { $hole }.
    }
answer_playable = Speelbaar: { $list }.
answer_nothing_playable = Geen gat is speelbaar nie.
answer_score =
    { $stones ->
        [one] Suid het { $stones } klip, en Noord { $count }.
       *[other] Suid het { $stones } klippe, en Noord { $count }.
    }
answer_this_game = Dié spel is { $title }, met { $count } kolomme.
answer_more_laps =
    { $laps ->
        [one] En daarna nog { $laps } rondte
       *[other] En daarna nog { $laps } rondtes
    }
answer_rows_after = Ná { $hole }: { $description }
answer_no_capture = Geen vangs is moontlik nie.
answer_safe = Veilig: { $holes }.
answer_losing = Verloor die spel: { $holes }.
answer_giving_up = Staan { $stones } af: { $holes }.
answer_aim = { $hole } op { $landing }
answer_nothing_aimed = Gemik ná { $hole }: niks.
answer_aimed = Gemik ná { $hole }: { $list }.
answer_wins = { $hole } wen.
answer_takes_and_wins = { $hole } vang { $stones } uit { $columns }, en wen.
answer_takes = { $hole } vang { $stones } uit { $columns }.
answer_takes_safely = { $hole } vang { $stones } uit { $columns }, en is veilig.
answer_takes_and_loses = { $hole } vang { $stones } uit { $columns }, en verloor die spel.
answer_takes_and_gives = { $hole } vang { $stones } uit { $columns }, en staan { $given } af.
answer_in_danger =
    { $count ->
        [one] In gevaar: kolom { $list }.
       *[other] In gevaar: kolomme { $list }.
    }

the_rules_move_anticlockwise = Tel al die klippe op uit een van jou gate wat twee of meer het. Saai hulle een per gat, antikloksgewys, al om jou eie twee rye. Dit is een rondte. Wat dan gebeur, hang af van waar die laaste klip val:
the_rules_move_clockwise = Tel al die klippe op uit een van jou gate wat twee of meer het. Saai hulle een per gat, kloksgewys, al om jou eie twee rye. Dit is een rondte. Wat dan gebeur, hang af van waar die laaste klip val:
the_rules_move_captures_no_lift = 2. In 'n binnegat met klippe, oorkant 'n binnegat met klippe: jy vang albei jou teenstander se gate in daardie kolom, en saai dié klippe van die volgende gat af verder. Jou eie klippe bly lê waar jy geland het.
the_rules_move_captures_lift = 2. In 'n binnegat met klippe, oorkant 'n binnegat met klippe: jy vang albei jou teenstander se gate in daardie kolom, en saai dié klippe van die volgende gat af verder. Tel jou eie klippe op waar jy geland het, en saai hulle saam.
the_rules_move_captures_full_no_lift = 2. In 'n binnegat met klippe, oorkant twee gate wat albei klippe het: jy vang albei jou teenstander se gate in daardie kolom, en saai dié klippe van die volgende gat af verder. Jou eie klippe bly lê waar jy geland het.
the_rules_move_captures_full_lift = 2. In 'n binnegat met klippe, oorkant twee gate wat albei klippe het: jy vang albei jou teenstander se gate in daardie kolom, en saai dié klippe van die volgende gat af verder. Tel jou eie klippe op waar jy geland het, en saai hulle saam.

plain_how_to_give_a_name = Om jou naam te gee, tik name en dan jou naam.
plain_no_name_given = Tik jou naam ná die woord, soos name Ben.
plain_how_to_leave_the_review = Tik quit om na die spel terug te gaan.
plain_last_message = Die boodskap vir die voltooide spel:
plain_back_at_the_game = Terug by die spel.
plain_only_for_the_host = Dis net vir die gasheer. Jy kry die spel se teks as jy gaan.
plain_guest_not_joined = Die gas is nog nie hier nie.
plain_after_series_game = Tik next vir die volgende spel, of review, of quit.
plain_after_hosted_game = Tik rematch, review of quit.
plain_clock_paused = Die klok staan stil. Tik go, of 'n skuif.
plain_your_clock_stopped = Jou klok staan. Tik go, of 'n skuif.
plain_other_game = Dis 'n ander spel, dus is niks gespeel nie. Gee dit in sy eie spel, of in 'n nuwe een.
plain_how_to_claim = Tik claim om die sege op te eis, of quit om die spel vir later te hou.
plain_how_to_take_the_win = Tik accept om die sege te vat, of speel klaar.
plain_player_to_answer = { $player }, tik accept of decline.
plain_how_to_answer = Tik accept of decline.

input_too_long = Nee: dié reël is te lank.
input_hints_are_off = Nee: wenke is af tussen twee mense, tensy die instellings dit toelaat.
input_no_file_name = Nee: save het 'n lêernaam nodig.
input_file_exists = Nee: dié lêer bestaan reeds. Gee 'n ander naam.
input_no_such_row = Nee: die rye is A, B, C en D, en die kolomme het nommers.
input_no_such_style = Nee: die bord kan grid, words of off wees.
input_gives_it_away = Nee: dit sou die antwoord verklap. Tel self.
input_nothing_further = Nee: daar is niks hierna nie.
input_nothing_earlier = Nee: daar is niks vroeër nie.
input_no_move_wanted = Nee: jy kan net 'n skuif probeer terwyl 'n keerpunt oop is.
input_no_side_line = Nee: geen sylyn begin hier nie.
input_nothing_to_compare = Nee: hier is nie twee skuiwe om te vergelyk nie.
input_no_hint_here = Nee: dié oefening het geen wenke nie. Tel self.
input_not_understood = Nee: dis nie 'n gat, soos B5, of 'n opdrag nie. Tik help vir die opdragte.
input_nothing_to_undo = Nee: daar is geen skuif om terug te vat nie.
input_nothing_to_redo = Nee: daar is geen skuif om te herdoen nie.
input_not_your_turn = Nee: dis nie jou beurt nie.
input_no_offer = Nee: daar is geen aanbod nie.
input_failed = Nee: { $problem }.
input_refused = Nee. { $reason }
input_column = Nee: gee 'n kolom van { $lowest } tot { $highest }.
input_moves = Nee: gee 'n aantal skuiwe van { $lowest } tot { $highest }.
input_move = Nee: gee 'n skuif van { $lowest } tot { $highest }.
input_lesson = Nee: gee 'n les van { $lowest } tot { $highest }.
input_theme = Nee: gee 'n tema van { $lowest } tot { $highest }.
input_puzzle = Nee: gee 'n raaisel van { $lowest } tot { $highest }.
input_moment = Nee: gee 'n keerpunt van { $lowest } tot { $highest }.
input_side_line = Nee: gee 'n sylyn van { $lowest } tot { $highest }.

report_analysis =
    { $moves ->
        [one] { $rules }: { $side } se beurt, { $moves } skuif diep gesoek.
       *[other] { $rules }: { $side } se beurt, { $moves } skuiwe diep gesoek.
    }
report_whose_chance = Die kans is { $side } s'n, tussen gewone spelers. Punte en bewyse geld vir beste spel.
report_move = Gat
report_chance = Kans
report_score = Punte
report_proved = Bewys
report_line = Lyn
report_game_over = { $rules }: Die spel is verby. { $result }
report_your_chance = Jou kans
report_players_chance = { $player } se kans

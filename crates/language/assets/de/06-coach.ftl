### Machine translation that no speaker has checked. The notes are in the English files.

hint_first = Tipp 1 von 3: { $advice }
hint_second = Tipp 2 von 3: { $advice }
hint_third = Tipp: { $advice }

hint_what_win_at_once = Suche einen Zug, nach dem { $opponent } nicht ziehen kann.
hint_what_win = Du kannst in { $moves } Zügen siegen. Zähle, was { $opponent } spielen kann.
hint_what_chain = Folge jeder Runde: Ein Raub kann zum nächsten führen.
hint_what_double_threat = Lass nach deinem Zug zwei Mulden auf verschiedene Spalten zielen.
hint_what_defend = Leere die angegriffene Innenmulde oder die Mulde dahinter.
hint_what_only_move = Du hast nur einen Zug.
hint_what_level = Hier sticht kein Zug hervor.
hint_what_near_win = Der Sieg ist nah. Zähle, was { $opponent } spielen kann.
hint_what_keep_moves = Dir gehen die Züge aus. Halte Mulden spielbar.
hint_what_capture = Suche einen Raub.
hint_what_prepare = Suche einen Zug, der einen späteren Raub vorbereitet.
hint_what_reply = Sieh nach, was { $opponent } nach deinem Zug rauben könnte.
hint_what_prepared_capture = Denk weiter: { $opponent } kann einen großen Raub vorbereiten.
hint_what_threat = Denk weiter: { $opponent } kann etwas drohen, das du abwehren musst.
hint_what_trade = Wäge ab, was du in den nächsten Zügen raubst und was du abgibst.
hint_what_far_ahead = Der Unterschied zeigt sich spät. Halte die Front gefüllt und Mulden spielbar.

hint_where_row = Der Zug beginnt in Reihe { $row }.
hint_where_attack = Greif Spalte { $column } von { $opponent } an.
hint_where_defend = Achte auf deine Spalte { $column }.

hint_move_tempting = { $hole } ist am besten, auch wenn { $other_hole } lockt.
hint_move_proved = { $hole } gewinnt nachweislich, auch wenn { $other_hole } lockt.
hint_move_wins_at_once = { $hole } siegt sofort.
hint_move_wins = { $hole } siegt in { $moves } Zügen, bei jeder Antwort.
hint_move_captures = { $hole } raubt { $stones } aus { $columns }.
hint_move_threatens_twice = { $hole } bedroht { $stones } mit { $next } und { $other_count } mit { $later }, in verschiedenen Spalten.
hint_move_leaves_nothing = { $hole } lässt { $opponent } nichts zu rauben.
hint_move_leaves_less = Nach { $hole } raubt { $opponent } höchstens { $exposed } statt { $stones }.
hint_move_only = { $hole } ist der einzige Zug.
hint_move_level = Kein Zug ist besser als { $hole }.
hint_move_too_deep = { $hole } ist am besten. Der Grund liegt zu tief zum Zeigen.

graph_you_ahead = Du führst
graph_ahead = { $player } führt

review_key_moments = Wendepunkte
review_opening = { $hole } gehört zur Eröffnung und wird nicht bewertet.
review_wins = { $hole } gewinnt die Partie.
review_puts_off_win = { $hole } ist gut, aber { $other_hole } hätte sofort gewonnen.
review_as_good = { $hole } ist so gut wie der beste Zug.
review_best = { $hole } ist der beste Zug.
review_proved = { $hole } ist am besten, denn es gewinnt bei perfektem Spiel nachweislich.
review_good = { $hole } ist ein guter Zug.
review_bad_position = Es stand schon schlecht, und { $hole } änderte wenig daran.
review_better = Besser war { $hole }.
review_inaccuracy = { $hole } war eine Ungenauigkeit.
review_mistake = { $hole } war ein Fehler.
review_blunder = { $hole } war ein Patzer.
review_your_chance_instead = Deine Chance: { $chance } statt { $other_chance }.
review_chance_instead = Chance für { $player }: { $chance } statt { $other_chance }.
review_inaccuracies =
    { $count ->
        [one] { $count } Ungenauigkeit
       *[other] { $count } Ungenauigkeiten
    }
review_mistakes = { $count } Fehler
review_blunders = { $count } Patzer
review_no_mistakes = keine Fehler

moment_last = Das war der letzte Wendepunkt.
moment_you_played = Du hast hier { $hole } gespielt. Was ist besser?
moment_played = { $player } spielte hier { $hole }. Was ist besser?
moment_no_fault = { $hole } bringt { $chance } Chance, der Partiezug { $other_hole } brachte { $other_chance }.
moment_best = ✓ Ja: { $hole } ist der beste Zug, mit { $chance } Chance.
moment_improves = ✓ Ja: { $hole } bringt { $chance } Chance. Der beste Zug, { $other_hole }, bringt { $other_chance }.
moment_same_again = { $hole } war der Partiezug. Versuch einen anderen.
moment_not_enough = Noch nicht: { $hole } bringt { $chance } Chance, der beste Zug { $other_chance }.

why_the_better_move = Der bessere Zug
why_too_deep = Der Nachteil von { $hole } liegt zu tief: { $moves } Züge guten Spiels zeigen ihn nicht.
why_misses_win_at_once = Nach { $hole } geht es weiter. { $better } siegt sofort.
why_misses_win = Nach { $hole } geht es weiter. { $better } siegt in { $moves } Zügen.
why_allows_win = Nach { $hole } siegt { $opponent } mit { $replies }. { $better } verhindert das.
why_allows_threat = Nach { $hole } spielt { $opponent } { $reply } und bedroht { $stones } in { $columns }.
why_allows_capture_and_threat = Nach { $hole } raubt { $opponent } { $taken } mit { $reply } und bedroht noch { $stones } in { $columns }.
why_leaves_free = { $better } lässt { $side } Zeit, { $taken } zu rauben, statt abzuwehren.
why_worse_trade = { $hole } tauscht schlechter: raubt in { $moves } Zügen guten Spiels { $taken } und gibt { $given } ab.
why_better_trade = { $better } raubt { $taken } und gibt { $given } ab.
why_piled_up =
    { $count ->
        [one] { $hole } staut { $count } Stein zu viel in der Innenreihe, raubt in { $moves } Zügen { $taken } und gibt { $given } ab.
       *[other] { $hole } staut { $count } Steine zu viel in der Innenreihe, raubt in { $moves } Zügen { $taken } und gibt { $given } ab.
    }
why_few_playable =
    { $count ->
        [one] { $hole } lässt { $count } Außenmulde spielbar, raubt in { $moves } Zügen { $taken } und gibt { $given } ab.
       *[other] { $hole } lässt { $count } Außenmulden spielbar, raubt in { $moves } Zügen { $taken } und gibt { $given } ab.
    }
why_few_aimed =
    { $count ->
        [one] { $hole } lässt { $count } Mulde zielen, raubt in { $moves } Zügen { $taken } und gibt { $given } ab.
       *[other] { $hole } lässt { $count } Mulden zielen, raubt in { $moves } Zügen { $taken } und gibt { $given } ab.
    }
why_few_filled =
    { $count ->
        [one] { $hole } lässt { $count } Innenmulde gefüllt und sicher, raubt in { $moves } Zügen { $taken } und gibt { $given } ab.
       *[other] { $hole } lässt { $count } Innenmulden gefüllt und sicher, raubt in { $moves } Zügen { $taken } und gibt { $given } ab.
    }
why_better_shape = { $better } kommt auf { $count }, raubt { $taken } und gibt { $given } ab.
why_captures_nothing = { $hole } raubt nichts.
why_captures_less = { $hole } raubt nur { $count }.
why_nothing_back = { $hole } gibt { $given } ab und holt nichts zurück.
why_little_back = { $hole } gibt { $given } ab und holt höchstens { $count } zurück.
why_prepares_nothing = { $hole } bereitet keinen Raub vor.
why_prepares_less = { $hole } bereitet einen Raub von nur { $count } vor.
why_nothing_later = Bei gutem Spiel raubt { $side } nach { $hole } im dritten Zug nichts.
why_less_later = Bei gutem Spiel raubt { $side } nach { $hole } im dritten Zug höchstens { $count }.
why_better_captures = { $better } raubt { $stones } aus { $columns }.
why_better_takes_back = { $better } gibt { $given } ab, doch { $later } kann dann { $stones } aus { $columns } zurückholen.
why_better_prepares = { $better } bereitet { $later } vor, was { $stones } aus { $columns } raubt.
why_better_leads_to = { $better } führt zu { $next } und dann zu { $later }, was { $stones } aus { $columns } raubt.
why_exposes_later = { $hole } lässt bei gutem Spiel { $exposed } Steine in Spalte { $column }, die { $opponent } mit { $replies } rauben kann.
why_exposes_bait = { $hole } raubt { $taken }, lässt aber { $exposed } Steine in Spalte { $column }, die { $opponent } mit { $replies } rauben kann.
why_exposes = { $hole } lässt { $exposed } Steine in Spalte { $column }, die { $opponent } mit { $replies } rauben kann.
why_exposes_more_later = { $hole } lässt bei gutem Spiel { $exposed } Steine in Spalte { $column }. { $opponent } kann sie mit { $replies } rauben, insgesamt { $stones }.
why_exposes_more_bait = { $hole } raubt { $taken }, lässt aber { $exposed } Steine in Spalte { $column }. { $opponent } kann sie mit { $replies } rauben, insgesamt { $stones }.
why_exposes_more = { $hole } lässt { $exposed } Steine in Spalte { $column }. { $opponent } kann sie mit { $replies } rauben, insgesamt { $stones }.
why_attacked_later = Nach { $hole } greift { $opponent } bei gutem Spiel mit { $reply } Spalte { $column } an: Jeder Zug gibt dann { $given } oder mehr ab.
why_attacked_bait = { $hole } raubt { $taken }, doch { $opponent } greift mit { $reply } Spalte { $column } an: Jeder Zug gibt dann { $given } oder mehr ab.
why_attacked = Nach { $hole } greift { $opponent } mit { $reply } Spalte { $column } an: Jeder Zug gibt dann { $given } oder mehr ab.
why_lets_take_bait = { $hole } raubt { $taken }, doch { $opponent } raubt dann { $stones } aus { $columns } mit { $replies }.
why_lets_take = Nach { $hole } raubt { $opponent } { $stones } aus { $columns } mit { $replies }.
why_lets_play_later = Nach { $hole } zieht { $opponent } bei gutem Spiel { $replies } und raubt { $stones } aus { $columns }.
why_lets_play_bait = { $hole } raubt { $taken }, doch { $opponent } spielt { $replies } und raubt { $stones } aus { $columns }.
why_lets_play = Nach { $hole } spielt { $opponent } { $replies } und raubt { $stones } aus { $columns }.
why_better_empties = { $better } leert vorher { $target } und rettet so die Steine.
why_better_escapes = { $better } bringt sie vorher in Sicherheit.
why_better_shields = { $better } hält { $target } leer und schützt so die Spalte.
why_better_thins = { $better } lässt dort nur { $count }.
why_better_answers_safely = { $better } hat darauf eine sichere Antwort: { $later }.
why_better_answers = { $better } hat darauf die Antwort { $later }, die nur { $given } abgibt.
why_better_counters = { $better } lässt { $opponent } keine Zeit dafür: Nach { $reply } würde { $later } gleich { $stones } rauben.
why_better_disarms = { $better } raubt vorher die Steine aus { $target }.
why_better_takes_landing = { $better } raubt vorher { $target }, wo { $reply } landen müsste.
why_better_leaves_nothing = { $better } lässt { $opponent } nichts zu rauben.
why_better_leaves_less = { $better } lässt { $opponent } höchstens { $count } rauben.
why_better_gives_nothing = { $better } gibt in ebenso vielen Zügen nichts ab.
why_better_gives_less = { $better } vermeidet den Raub und gibt insgesamt { $given } statt { $count } ab.
list_and_then = { $list } und dann { $last }

compare_title = Warum { $better } besser ist als { $hole } · nach { $later }
compare_better = Besser
compare_worse = Schlechter
compare_end_won = Nach { $hole } hat { $side } gewonnen.
compare_end_lost = Nach { $hole } hat { $side } verloren.
compare_end_drawn = Nach { $hole } ist die Partie remis.
compare_end_level = Nach { $hole } hat { $side } so viele Steine wie zuvor.
compare_end_gained =
    { $stones ->
        [one] Nach { $hole } gewinnt { $side } { $stones } Stein.
       *[other] Nach { $hole } gewinnt { $side } { $stones } Steine.
    }
compare_end_lost_stones =
    { $stones ->
        [one] Nach { $hole } verliert { $side } { $stones } Stein.
       *[other] Nach { $hole } verliert { $side } { $stones } Steine.
    }
compare_step_captures = { $side } spielt { $hole } und raubt { $stones } aus { $columns }.
compare_step = { $side } spielt { $hole }.
compare_see_lesson = Siehe Lektion { $number }: { $title }.

balance_wins = siegt
balance_loses = verliert
balance_draws = remis
balance_level = gleich
balance_up = { $stones } mehr
balance_down = { $stones } weniger

proof_wins = siegt
proof_loses = verliert
proof_wins_in = siegt in { $moves }
proof_loses_in = verl. in { $moves }

lesson_take_what_is_safe = Raube, was sicher ist
lesson_take_what_is_safe_1_task = Frag bei jedem Zug zweierlei: Was raubt er, und was gibt er ab? Die Liste der Mulden und die Zeilen unterm Brett zeigen beides. Finde den Raub, der nichts abgibt.
lesson_take_what_is_safe_1_task_plain = Frag bei jedem Zug zweierlei: Was raubt er, und was gibt er ab? Mit preview hörst du beides für jeden Zug. Finde den Raub, der nichts abgibt.
lesson_take_what_is_safe_1_praise = Vier Steine geschenkt. Greif bei so einem Raub immer zu.
lesson_take_what_is_safe_1_nudge = Vergleiche bei jeder Mulde, was sie raubt und abgibt. Die Pfeile führen zur nächsten.
lesson_take_what_is_safe_1_nudge_plain = Tippe preview und höre, was jeder Zug raubt und abgibt.
lesson_take_what_is_safe_2_task = Nun mit acht Mulden, wie in einer Partie. Ein Raub kann weit weg von seiner Spalte beginnen, also sieh dir erst jede Mulde an. Finde den sicheren Raub.
lesson_take_what_is_safe_2_praise = Von Spalte 7 bis Spalte 1. Gewöhn dir an, jede Mulde anzusehen.
lesson_take_what_is_safe_2_nudge = Vergleiche bei jeder Mulde, was sie raubt und abgibt. Die Pfeile führen zur nächsten.
lesson_take_what_is_safe_2_nudge_plain = Tippe preview und höre, was jeder Zug raubt und abgibt.

lesson_guard = Hüte reiche Spalten
lesson_guard_1_task = Eine Spalte ist reich, wenn ihre zwei Mulden viele Steine haben. Nord droht, mit C1 die acht in deiner Spalte 5 zu rauben. Kannst du nichts rauben, gib so wenig wie möglich ab.
lesson_guard_1_praise = Nun ist nur ein Stein bedroht. Du musst nicht alles retten: Halte den größten Verlust klein.
lesson_guard_1_nudge = Zieh die angegriffenen Steine weg.
lesson_guard_2_task = Nord droht D2: Das raubt erst deine Spalte 1, insgesamt dann 12. Der Einzelstein in B1 kann nicht ziehen. Gib so wenig ab, wie du kannst.
lesson_guard_2_praise = Sitzt der Innenstein fest, zieh die Steine dahinter. Ein Einzelstein vor einer großen Mulde ist ein offenes Tor.
lesson_guard_2_nudge = Welche Mulde in Spalte 1 hat die meisten Steine?

lesson_empty_the_attacked_hole = Leere die bedrohte Mulde
lesson_empty_the_attacked_hole_1_task = Nord droht, mit C3 Spalte 5 zu rauben: vier Steine in B5 und vier in A5. Du kannst beide Mulden spielen, aber nur eine rettet alle acht.
lesson_empty_the_attacked_hole_1_praise = Eine leere Innenmulde schützt die Mulde dahinter, also sind die vier in A5 sicher. Versuch diese Abwehr zuerst.
lesson_empty_the_attacked_hole_1_nudge = Nord kann nur rauben, wo deine Innenmulde Steine hat.
lesson_empty_the_attacked_hole_2_task = Nord droht D8: eine Kette, die Spalte 1 raubt und dann die Spalten 7, 3 und 6. Ein Zug stoppt das alles.
lesson_empty_the_attacked_hole_2_praise = Eine Kette braucht den ersten Raub. Leere diese Mulde, und der Rest entfällt.
lesson_empty_the_attacked_hole_2_nudge = Wo beginnt die Kette?

lesson_decline = Vorsicht, Köder
lesson_decline_1_task = A6 raubt fünf Steine. Sieh aber erst nach, was Nord sich zurückholt. Ein Raub, der so viel abgibt, wie er bringt, ist meist ein Köder. Finde den besten Zug.
lesson_decline_1_praise = A6 hätte 5 geraubt und 10 abgegeben. B4 raubt nichts und gibt nichts ab.
lesson_decline_1_nudge = Spalte 4 ist bedroht. Kümmere dich erst darum.
lesson_decline_2_task = Zwei Raubzüge locken. Die Beute säst du in deine Reihen, wo sie eine Spalte für Nord reich machen kann. Finde den besten Zug.
lesson_decline_2_praise = Jeder Raub hätte über zwanzig abgegeben. Hyäne, der gierige Bot, schluckt jeden Köder.
lesson_decline_2_nudge = Vergleiche bei jeder Mulde, was sie raubt und abgibt. Die Pfeile führen zur nächsten.
lesson_decline_2_nudge_plain = Tippe preview und höre, was jeder Zug raubt und abgibt.

lesson_front = Halte die Front gefüllt
lesson_front_1_task = Oft gibt es nichts zu rauben, und mehrere Züge sind sicher. Du raubst nur, wenn du in Reihe B, deiner Front, auf Steinen landest. Zieh so, dass dort möglichst viele Mulden Steine haben. Die zweite Zeile zählt sie nun.
lesson_front_1_task_plain = Oft gibt es nichts zu rauben, und mehrere Züge sind sicher. Du raubst nur, wenn du in Reihe B, deiner Front, auf Steinen landest. Zieh so, dass dort möglichst viele Mulden Steine haben. Zum Zählen tippe aims und eine Mulde, etwa aims B1.
lesson_front_1_praise = Alle acht Innenmulden haben Steine, keine ist in Gefahr. Jede Runde, die dort landet, kann rauben.
lesson_front_1_nudge = B6 und B8 sind leer. Welcher Zug sät in beide?
lesson_front_2_task = Gefüllte Mulden helfen nur, wenn Nord sie nicht rauben kann. Fülle die Front, gib nichts ab.
lesson_front_2_praise = Sieben Innenmulden sind gefüllt und sicher. Spielst du Nord, ist Reihe C deine Front, und D liegt dahinter.
lesson_front_2_nudge = Sieh dir die großen Mulden rechts in Reihe A an.

lesson_big_holes = Große Mulden nach hinten
lesson_big_holes_1_task = Einer Innenmulde genügen ein, zwei Steine. Mehr sind früher oder später Beute für Nord. Noch droht nichts: Nutze die Zeit und bring deine große Mulde zurück in Reihe A.
lesson_big_holes_1_praise = Die meisten der sieben liegen nun in Reihe A, und B ist noch gut gefüllt.
lesson_big_holes_1_nudge = Welche Mulde in Reihe B hat die meisten Steine?
lesson_big_holes_2_task = Du hast zwei große Mulden, und alle drei Züge sind sicher. Welche große liegt am falschen Ort?
lesson_big_holes_2_praise = In Reihe A kannst du große Mulden noch schützen oder ziehen. In B bleiben sie angreifbar.
lesson_big_holes_2_nudge = Dünne vorn aus, nicht hinten.

lesson_moves_in_hand = Halte Züge in Reserve
lesson_moves_in_hand_1_task = Wer wenige spielbare Mulden hat, muss bald schlecht ziehen. Spielbare Mulden in Reihe A sind Reservezüge. Du hast vier. Nach welchem Zug sind es fünf?
lesson_moves_in_hand_1_praise = A1 hat nun zwei Steine, und keine Mulde in Reihe A ist verbraucht. Du kannst warten.
lesson_moves_in_hand_1_nudge = Spare die spielbaren Mulden in Reihe A und säe dort auf einen Einzelstein.
lesson_moves_in_hand_2_task = Reihe A hat fast nur Einzelsteine: Du hast einen Reservezug. Mach Züge aus ihnen und gib höchstens einen Stein ab.
lesson_moves_in_hand_2_praise = Vier Reservezüge statt einem. Ein Stein dazu macht Einzelsteine spielbar.
lesson_moves_in_hand_2_nudge = Welche Mulde aus Reihe B reicht am weitesten in Reihe A?

lesson_aim = Zielen
lesson_aim_1_task = Eine Mulde zielt, wenn ihre Steine genau bis in eine deiner Innenmulden mit Steinen reichen. Sie raubt, sobald Nord gegenüber Steine hat. Finde den Zug, nach dem drei Mulden zielen.
lesson_aim_1_task_plain = Eine Mulde zielt, wenn ihre Steine genau bis in eine deiner Innenmulden mit Steinen reichen. Sie raubt, sobald Nord gegenüber Steine hat. Finde den Zug, nach dem drei Mulden zielen. Tippe aims und eine Mulde und höre, was nach diesem Zug zielt.
lesson_aim_1_praise = A5 und A6 zielen auf B5, und B5 auf B2. Nord muss nun beide Spalten frei halten.
lesson_aim_1_nudge = Sieh dir das Brett nach jedem Zug an und zähle von jeder Mulde eine Runde.
lesson_aim_2_task = B5 und B6 zielen beide auf B3. Behalte das bei und lass eine dritte Mulde zielen. Ein Stein ist so oder so in Gefahr.
lesson_aim_2_praise = A8 zielt nun auf B7. Ein kleiner Zug in A lässt oft eine Mulde zielen, ohne andere zu stören.
lesson_aim_2_nudge = Lass Reihe B in Ruhe und suche einen kleinen Zug.

lesson_every_move = Bei jedem Zug
lesson_every_move_1_task = Nun wähle wie in einer Partie. Wäge erst ab, was jeder Zug raubt und abgibt. Verluste wiegen etwas mehr: Zwei abgegebene Steine zählen wie drei geraubte. Ist es knapp, achte auf Front, Reservezüge und Zielen.
lesson_every_move_1_praise = Beide Raubzüge waren Köder. Ist B7 leer, reißt Nords Kette beim ersten Raub.
lesson_every_move_1_nudge = Vergleiche bei jeder Mulde, was sie raubt und abgibt. Die Pfeile führen zur nächsten.
lesson_every_move_1_nudge_plain = Tippe preview und höre, was jeder Zug raubt und abgibt.
lesson_every_move_2_task = Nord droht, 7 zu rauben. Finde den besten Zug.
lesson_every_move_2_praise = Er raubt 8 und stoppt auch die Drohung. Die Faustregeln schauen nur einen Zug voraus und stimmen nicht immer. Der Rückblick auf deine Partie sieht weiter und zeigt Ausnahmen.
lesson_every_move_2_nudge = Vergleiche bei jeder Mulde, was sie raubt und abgibt. Die Pfeile führen zur nächsten.
lesson_every_move_2_nudge_plain = Tippe preview und höre, was jeder Zug raubt und abgibt.
lesson_every_move_3_task = Es gibt nichts zu rauben, und jeder Zug gibt zwei ab. Finde den besten.
lesson_every_move_3_praise = Sind Raub und Verlust gleich, entscheidet die vollste Front. In der Partie zeigt t, was jeder Zug abgibt.
lesson_every_move_3_praise_plain = Sind Raub und Verlust gleich, entscheidet die vollste Front. In der Partie tippe vor jedem Zug preview.
lesson_every_move_3_nudge = Rechts in Reihe B sind drei Mulden leer.

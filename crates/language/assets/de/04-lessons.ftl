### Machine translation that no speaker has checked. The notes are in the English files.

learn_title = Lernen
learn_story = Die Geschichte
learn_about_story = Die Kühe, der Klick und die Sage.
learn_rules = Die Regeln auf einer Seite
learn_about_rules = Mit den Spielarten und der Herkunft des Spiels.
learn_done = ✓ fertig
learn_course_rules = Die Regeln, in zehn Minuten
learn_course_strategy = Gut spielen, in zwanzig

lesson_right = ✓ Ja.
lesson_title = Lektion { $number }/{ $all } · { $title } · Schritt { $step } von { $steps }
lesson_rules_course_done = Du kennst die Regeln. Spiele ein, zwei Partien. Taktik gibt es unter Lernen.
lesson_strategy_course_done = Das war die letzte Lektion. In der Partie zeigt t die Drohungen.
lesson_hint = Spiele { $hole }.

lesson_sowing = Säen
lesson_sowing_1_task = Du bist Süd, und die Steine der unteren zwei Reihen sind deine Kühe. Zum Ziehen nimmst du alle Steine aus einer deiner Mulden auf und säst sie, einen je Mulde. Säe A1 (Reihe A, Spalte 1) mit Enter.
lesson_sowing_1_task_plain = Das Brett hat sechs Spalten und vier Reihen. Du bist Süd und hast die zwei näheren: Reihe A und danach Reihe B. Die Steine darin sind deine Kühe. Zum Ziehen nimmst du alle Steine aus einer deiner Mulden auf und säst sie, einen je Mulde. Tippe A1 für Reihe A, Spalte 1.
lesson_sowing_1_praise = Drei Steine, je einer in A2, A3 und A4. Der letzte fiel in eine leere Mulde: Das beendet den Zug. Die Punktlinie zeigt seinen Weg.
lesson_sowing_1_praise_plain = Drei Steine, je einer in A2, A3 und A4. Der letzte fiel in eine leere Mulde: Das beendet den Zug.
lesson_sowing_1_nudge = A1 ist unten links. Wähle sie mit den Pfeiltasten oder per Klick.
lesson_sowing_1_nudge_plain = Tippe A1.
lesson_sowing_2_task = Gesät wird gegen den Uhrzeigersinn um deine zwei Reihen: in A nach rechts, hoch, in B nach links. Welche Mulde sät ihren letzten Stein in B5? Wähle sie mit den Pfeilen und Enter.
lesson_sowing_2_task_plain = Gesät wird rund um deine zwei Reihen: von A1 bis A6, hinüber zu B6 und zurück bis B1. Welche Mulde sät ihren letzten Stein in B5?
lesson_sowing_2_praise = A6, dann um die Ecke nach B6 und B5. In die Reihen des Gegners säst du nie.
lesson_sowing_2_nudge = Zähle von jeder Mulde aus weiter, ein Stein je Mulde. Rechts geht es nach oben.
lesson_sowing_2_nudge_plain = Zähle von jeder Mulde aus weiter. Nach A6 kommt B6, dann B5.

lesson_singles = Einzelsteine ziehen nicht
lesson_singles_1_task = Du kannst nur Mulden ab zwei Steinen aufnehmen. Einzelsteine sind blass, die Pfeile überspringen sie. Spiele den Zug, der in A2 endet.
lesson_singles_1_task_plain = Du kannst nur Mulden ab zwei Steinen aufnehmen. Nach B1 kommt A1. Spiele den Zug, der in A2 endet.
lesson_singles_1_praise = B1, hinab zu A1, dann A2: Deine Reihen sind ein Ring. Die drei sind nun Einzelsteine und sitzen fest, bis mehr dazukommen.
lesson_singles_1_nudge = Reihe B läuft nach links und dann hinab in Reihe A.
lesson_singles_1_nudge_plain = Reihe B zählt abwärts bis B1. Dann kommen A1 und A2.

lesson_laps = Runden
lesson_laps_1_task = Fällt dein letzter Stein in eine Mulde mit Steinen, nimm alle auf und säe weiter. Jede Handvoll ist eine Runde. Finde den Zug mit zwei Runden.
lesson_laps_1_praise = Der letzte Stein traf den Einzelstein in A3, und beide zogen weiter. Ein Zug endet nur in einer leeren Mulde.
lesson_laps_1_nudge = Suche eine Mulde, deren letzter Stein auf einem anderen landet.
lesson_laps_2_task = Das Brett zählt für dich. Für die Mulde unter dem Cursor zeigt es den Weg und jede Zahl, die sich ändert; mit + geht es Runde für Runde. Finde den Zug mit vier Runden.
lesson_laps_2_task_plain = Das Programm zählt für dich: Tippe preview und eine Mulde, etwa preview A3, für ihre Runden. Finde den Zug mit vier Runden. Vollere Reihen hörst du als Zahlen, ab Spalte 1.
lesson_laps_2_praise = Vier Runden auf einen Streich. Diese Vorschau hast du in jeder Partie, außer du schaltest sie ab.
lesson_laps_2_praise_plain = Vier Runden in einem Zug. Jede Partie hat die Vorschau.
lesson_laps_2_nudge = Geh mit dem Cursor von Mulde zu Mulde und lies die Zeile unterm Brett.
lesson_laps_2_nudge_plain = Tippe nur preview, dann hörst du kurz jeden Zug.

lesson_capturing = Eine Spalte rauben
lesson_capturing_1_task = B und C sind die Innenreihen. Fällt dein letzter Stein in eine deiner Innenmulden mit Steinen und hat auch Nords Innenmulde gegenüber Steine, raubst du Nords ganze Spalte. Raube Spalte 5.
lesson_capturing_1_task_plain = Nord hat die Reihen C und D. B und C sind die Innenreihen: Gegenüber von B5 liegt C5, dahinter D5. Fällt dein letzter Stein in eine Innenmulde mit Steinen und hat auch die gegenüber Steine, raubst du Nords ganze Spalte. Raube Spalte 5. Mit column 5 hörst du sie.
lesson_capturing_1_praise = Du hast C5 und D5 geraubt und ab der nächsten Mulde gesät. Deine Steine in B5 blieben liegen. Die Beute gehört nun dir: Kein Stein verlässt das Brett.
lesson_capturing_1_nudge = Dein letzter Stein muss in B5 fallen.
lesson_capturing_2_task = Auch wo du landest, müssen Steine liegen: In einer leeren Mulde endet der Zug. Zwei Spalten von Nord sind offen, doch nur eine kannst du rauben.
lesson_capturing_2_praise = In B3 lag ein Stein, darum hast du Spalte 3 geraubt. B5 war leer: Wer dort landet, raubt nichts.
lesson_capturing_2_nudge = Welche deiner Innenmulden hat einen Stein und Nords Steine gegenüber?

lesson_single_hole = Halb leere Spalten und Owela
lesson_single_hole_1_task = Bei ǁHūs kannst du eine Innenmulde auch rauben, wenn die Außenmulde dahinter leer ist. Raube die drei Steine in C5.
lesson_single_hole_1_praise = Das ist der Raub einer Einzelmulde. Die Striche in C5 zeigen, wo Nord eben Steine verlor.
lesson_single_hole_1_praise_plain = Das ist der Raub einer Einzelmulde.
lesson_single_hole_1_nudge = Dein letzter Stein muss in B5 fallen.
lesson_single_hole_2_task = Owela ist dasselbe Spiel, nur mit zwei Steinen weniger je Seite am Start und einer anderen Regel: Geraubt wird nur, wenn beide Mulden des Gegners Steine haben. Dies ist Owela. Finde den Raub.
lesson_single_hole_2_praise = In Spalte 2 hatten beide Mulden Steine. C5 war sicher: D5 dahinter ist leer.
lesson_single_hole_2_nudge = Suche eine Spalte mit Steinen in Reihe C und in Reihe D.

lesson_shield = Eine leere Mulde schützt
lesson_shield_1_task = Steine in einer Außenmulde sind sicher, solange die Innenmulde davor leer ist. Die neun in D5 locken, aber was kannst du wirklich rauben?
lesson_shield_1_praise = Nur zwei, aber an die neun kamst du nicht heran: C5 ist leer.
lesson_shield_1_nudge = Nords Innenmulde muss Steine haben.
lesson_shield_2_task = Nun wehr dich. Nord droht, mit D1 in C2 zu landen und deine Spalte 2 zu rauben. Bedrohte Steine tragen ein ! (in der Partie: Taste t). Finde den Zug, der nichts zu rauben lässt.
lesson_shield_2_task_plain = Nun wehr dich. Nord droht, mit D1 in C2 zu landen und deine Spalte 2 zu rauben. Finde den Zug, der nichts zu rauben lässt.
lesson_shield_2_praise = B2 ist leer und schützt deine acht Steine in A2. In der Partie schauen die ! voraus: Sie zeigen, was nach dem Zug unter dem Cursor in Gefahr wäre.
lesson_shield_2_praise_plain = B2 ist leer und schützt deine acht Steine in A2. In der Partie hörst du mit threats, was in Gefahr ist.
lesson_shield_2_nudge = Leere die angegriffene Innenmulde.

lesson_chains = Raubketten
lesson_chains_1_task = Geraubte Steine werden gesät wie jede andere Runde, also kann ihr letzter wieder rauben. Finde den Zug, der zweimal raubt.
lesson_chains_1_praise = Die drei Steine aus Spalte 5 reichten genau bis B2 und raubten Spalte 2.
lesson_chains_1_nudge = Raube zuerst Spalte 5.
lesson_chains_2_task = Lange Ketten sehen selbst gute Spieler schwer. In der Vorschau zeigt ×, was geraubt würde. Finde damit den Zug, der 7 raubt.
lesson_chains_2_task_plain = Lange Ketten sehen selbst gute Spieler schwer. Tippe captures, um jeden möglichen Raub zu hören, und spiele den, der 7 bringt.
lesson_chains_2_praise = Dreimal geraubt, vom anderen Ende des Bretts aus. Sieh dir jede Mulde an, bevor du wählst.
lesson_chains_2_nudge = Geh mit dem Cursor von Mulde zu Mulde und lies die Zeile unterm Brett.
lesson_chains_2_nudge_plain = Tippe nur preview, dann hörst du kurz jeden Zug.

lesson_winning = Gewinnen
lesson_winning_1_task = Wer nicht ziehen kann, hat verloren. Du musst nicht alles rauben: Lass Nord einfach nur Einzelsteine. Gewinne in einem Zug.
lesson_winning_1_praise = Nord hat noch Steine, aber keine Mulde mit zweien. Das sind alle Regeln.
lesson_winning_1_nudge = Nord kann nur D3 spielen. Raube diese Spalte.

wrong_allows_capture = Nach { $hole } spielt { $side } { $reply } und raubt { $stones } aus { $columns }.
wrong_allows_win = Nach { $hole } spielt { $side } { $reply } und siegt.
wrong_not_yet = Noch nicht. { $reason }
wrong_hole = Das war { $hole }.
wrong_ends_elsewhere = { $hole } endet in { $last }, nicht in { $target }.
wrong_too_few_laps =
    { $laps ->
        [one] { $hole } endet nach { $laps } Runde, weil { $last } leer war.
       *[other] { $hole } endet nach { $laps } Runden, weil { $last } leer war.
    }
wrong_captures_too_few = { $hole } raubt { $stones } aus { $columns }, aber du kannst { $count } rauben.
wrong_ends_in_empty_hole = { $hole } raubt nichts: Der Zug endet in { $last }, wo nichts lag.
wrong_nothing_opposite = { $hole } raubt nichts: Du landest in { $landing }, aber { $inner } gegenüber ist leer.
wrong_outer_hole_empty = { $hole } raubt nichts: Du landest in { $landing }, aber { $outer } ist leer. Owela braucht beide Mulden.
wrong_opponent_can_move = Nach { $hole } kann Nord noch { $reply } spielen.
wrong_captures = { $hole } raubt { $count }.
wrong_gives_up = { $hole } gibt { $count } ab.
wrong_few_filled =
    { $count ->
        [one] Nach { $hole } ist { $count } Innenmulde gefüllt und sicher.
       *[other] Nach { $hole } sind { $count } Innenmulden gefüllt und sicher.
    }
wrong_piled_up =
    { $count ->
        [one] Nach { $hole } hat Reihe B { $count } Stein zu viel (über zwei je Mulde).
       *[other] Nach { $hole } hat Reihe B { $count } Steine zu viel (über zwei je Mulde).
    }
wrong_few_playable =
    { $count ->
        [one] Nach { $hole } ist { $count } Mulde in Reihe A spielbar.
       *[other] Nach { $hole } sind { $count } Mulden in Reihe A spielbar.
    }
wrong_few_aimed =
    { $count ->
        [one] Nach { $hole } zielt { $count } Mulde.
       *[other] Nach { $hole } zielen { $count } Mulden.
    }
wrong_best_makes_it = Der beste Zug kommt auf { $count }.

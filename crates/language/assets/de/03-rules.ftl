### Machine translation that no speaker has checked. The notes are in the English files.

about_title = Regeln und Hintergrund · hus { $version }
about_story_title = Die Geschichte von ǁHūs
about_more = ↓ mehr

the_rules_board_heading = Das Brett
the_rules_board = Süd gehören die Reihen A und B, Nord die Reihen C und D. B und C, an der Mittellinie, sind die Innenreihen. Süd fängt an.
the_rules_move_heading = Ein Zug
the_rules_move = Nimm alle Steine aus einer deiner Mulden auf, in der mindestens zwei liegen. Säe sie rund um deine beiden Reihen, einen in jede Mulde, meist gegen den Uhrzeigersinn. Das ist eine Runde. Wie es weitergeht, hängt davon ab, wohin der letzte Stein fällt:
the_rules_move_ends = 1. In eine leere Mulde: Der Zug ist zu Ende.
the_rules_move_captures = 2. In eine Innenmulde mit Steinen, gegenüber einer Innenmulde mit Steinen: Du raubst beide Mulden des Gegners in dieser Spalte und säst diese Steine ab der nächsten Mulde weiter. Deine eigenen Steine bleiben liegen, wo du gelandet bist, außer du spielst mit Mitnahme.
the_rules_move_goes_on = 3. In jede andere Mulde mit Steinen: Nimm alle auf und säe weiter.
the_rules_winning_heading = Der Sieg
the_rules_winning = Kein Stein verlässt je das Brett. Wer am Zug ist und keine Mulde mit zwei Steinen hat, hat verloren.
the_rules_variants_heading = Spielarten
the_rules_variants = Bei ǁHūs kann man eine Innenmulde auch rauben, wenn die Außenmulde dahinter leer ist. Bei Owela müssen in beiden Steine liegen, und zu Beginn ist in der Mitte eine Lücke. Bei Damara raubt man wie bei Owela, und zu Beginn sind vier Innenmulden gefüllt. Turnier ist ǁHūs mit sechzehn Mulden und ohne Raub in den ersten zwei Zügen. Nama spielt man mit sechzehn Mulden, raubt wie bei Owela und beginnt mit einer von vier überlieferten Eröffnungen. Jede Spielart lässt sich auch im Uhrzeigersinn (rechtsherum) säen, wie bei den in Deutschland verkauften Spielen. In den meisten anderen Programmen und bei manchen gekauften Spielen gilt die Mitnahme: Beim Raub nimmst du auch deine eigenen Steine auf, wo du gelandet bist, und säst sie zusammen mit den geraubten. Willst du spielen, wie du es gelernt hast, wähle unter Neue Partie den Punkt Mehr Optionen.
the_rules_house_heading = Hausregeln
the_rules_house = Hier lässt die Überlieferung einiges offen. Manche Züge würden ewig dauern, darum endet ein Zug nach 1000 Runden. Entsteht eine Stellung zum dritten Mal, ist die Partie remis. Man darf aufgeben, und beide können sich auf ein Remis einigen. Mit Uhr verliert, wem die Zeit ausgeht.

story_cows_heading = Kühe
story_cows = Überall in Namibia graben Menschen vier Reihen Mulden in den Boden und füllen sie mit Steinen. Die Mulden heißen ǁhuti, die Steine gomate: Kühe. Jeder treibt seine Herde um zwei der Reihen und überfällt die des anderen. Keine Kuh verlässt je das Brett. Sie wechselt nur den Besitzer.
story_click_heading = Der Klick
story_click = Der Name ǁHūs beginnt mit einem Klick seitlich im Mund, wie wenn man ein Pferd antreibt. Das Spiel hat noch viele andere Namen, einer davon ist Owela.
story_myth_heading = Die Sage
story_myth = Der Sage nach spielte der erste Mensch, ǀGurihoeseb, und gewann immerzu, bis Mensch und Natur nicht mehr eins waren.

history_heading = Wer es spielt
history_peoples = Damara, Nama, Herero, Kwanyama, Ndonga, Kwangari, Mbukushu und Haiǁom spielen es. Es heißt auch xoros, ogoro, onjune, otjitoto, wera und thuskae.
history_accounts = Der erste schriftliche Bericht stammt von Johann Georg Krönlein, aus dem Jahr 1855. Seit 2002 gibt es Turniere, und das Owela-Museum in Windhoek ist nach dem Spiel benannt.

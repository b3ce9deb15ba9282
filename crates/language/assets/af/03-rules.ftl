### Machine translation that no speaker has checked. The notes are in the English files.

about_title = Reëls en agtergrond · hus { $version }
about_story_title = Die verhaal van ǁHūs
about_more = ↓ meer

the_rules_board_heading = Die bord
the_rules_board = Rye A en B is Suid s'n, en rye C en D Noord s'n. B en C, langs die middellyn, is die binnerye. Suid speel eerste.
the_rules_move_heading = 'n Skuif
the_rules_move = Tel al die klippe op uit een van jou gate wat twee of meer het. Saai hulle een per gat, gewoonlik antikloksgewys, al om jou eie twee rye. Dit is een rondte. Wat dan gebeur, hang af van waar die laaste klip val:
the_rules_move_ends = 1. In 'n leë gat: die skuif is verby.
the_rules_move_captures = 2. In 'n binnegat met klippe, oorkant 'n binnegat met klippe: jy vang albei jou teenstander se gate in daardie kolom, en saai dié klippe van die volgende gat af verder. Jou eie klippe bly lê waar jy geland het, tensy julle met die optelreël speel.
the_rules_move_goes_on = 3. In enige ander gat met klippe: tel almal op en saai verder.
the_rules_winning_heading = Wie wen
the_rules_winning = Klippe verlaat nooit die bord nie. Wie aan die beurt is en geen gat met twee klippe het nie, verloor.
the_rules_variants_heading = Variante
the_rules_variants = In ǁHūs kan 'n binnegat gevang word, al is die buitegat agter hom leeg. Owela vang net as albei klippe het, en begin met 'n gaping in die middel. Damara vang soos Owela, en begin met vier gevulde binnegate. Toernooi is ǁHūs op sestien gate, sonder vangste in die eerste twee skuiwe. Nama word op sestien gate gespeel, vang soos Owela, en begin met een van vier tradisionele openings. Elkeen kan ook kloksgewys gesaai word, soos die stelle wat in Duitsland te koop is. In die meeste ander programme, en in party stelle, geld die optelreël: by 'n vangs tel jy ook jou eie klippe op waar jy geland het, en saai hulle saam met dié wat jy gevang het. Wil jy speel soos jy geleer het, kyk by Meer keuses onder Nuwe spel.
the_rules_house_heading = Huisreëls
the_rules_house = Die tradisie laat hierdie dinge oop. Enkele skuiwe sou vir ewig aanhou, daarom stop 'n skuif ná 1 000 rondtes. Kom 'n posisie die derde keer voor, is die spel gelykop. 'n Speler mag oorgee, en die twee mag op gelykop ooreenkom. Met 'n klok verloor die speler wie se tyd opraak.

story_cows_heading = Koeie
story_cows = Regoor Namibië grawe mense vier rye gate in die grond en vul hulle met klippe. Die gate is ǁhuti, en die klippe is gomate: koeie. Elke speler jaag 'n trop om twee van die rye aan, en buit van die ander se vee. Geen koei verlaat ooit die bord nie. Sy kry net 'n nuwe eienaar.
story_click_heading = Die klapklank
story_click = Die naam ǁHūs begin met 'n klapklank aan die kant van die mond, soos wanneer jy 'n perd aanspoor. Die spel het baie ander name, waarvan Owela een is.
story_myth_heading = Die mite
story_myth = 'n Mite vertel dat die eerste mens, ǀGurihoeseb, gespeel en aanhou wen het, totdat mens en natuur nie meer een was nie.

history_heading = Wie dit speel
history_peoples = Die Damara, Nama, Herero, Kwanyama, Ndonga, Kwangari, Mbukushu en Haiǁom speel dit almal. Dit word ook xoros, ogoro, onjune, otjitoto, wera en thuskae genoem.
history_accounts = Johann Georg Krönlein het dit in 1855 die eerste keer beskryf. Toernooie word sedert 2002 gehou, en die Owela-museum in Windhoek is na die spel vernoem.

### Machine translation that no speaker has checked. The notes are in the English files.

system_not_found = Die lêer of gids bestaan nie
system_permission_denied = Toegang geweier
system_disk_full = Die skyf is vol
system_read_only = Die lêerstelsel is leesalleen
system_is_a_folder = Dit is 'n gids
system_not_a_folder = Nie 'n gids nie
system_error = { $problem } (stelselfout { $number })

file_cannot_save = kan nie in { $path } stoor nie
file_no_folder = kan nie in { $path } stoor nie: daar is geen gids { $other_path } nie
file_is_a_folder = kan nie in { $path } stoor nie: dis 'n gids; voeg 'n lêernaam by
file_needs_force = { $path } bestaan reeds: kies 'n ander naam, of vervang dit met --force
file_page_too_long = die spel het meer as die { $limit } rondtes wat 'n bladsy kan hou
file_read_only = die lêer is leesalleen
file_dangling_link = dis 'n skakel na { $path }, wat ontbreek
file_too_large_to_write = dit sou te groot wees om weer te lees
file_not_ordinary = dis nie 'n gewone lêer nie
file_cannot_save_in = kan nie in { $path } stoor nie
file_cannot_move = kan nie { $path } verskuif nie
file_cannot_delete = kan nie { $path } skrap nie
file_exists = dit bestaan reeds
file_gone = die lêer is weg
file_setting_not_remembered = nie in { $path } onthou nie
file_newer_format = die formaat is te nuut vir dié program: gradeer hus op
file_references_unreadable = Spelle in lêers wat jy genoem het, word nie gelys nie: { $path }: { $problem }
file_progress_not_remembered = vordering nie in { $path } onthou nie

notation_not_a_hole = { $text } is nie 'n gat nie: skryf 'n ry van A tot D en 'n kolom, soos B5
notation_no_side = die kant aan die beurt, s of n, ontbreek
notation_side = die kant aan die beurt is s of n, nie { $text } nie
notation_moves_played = { $text } is nie 'n aantal skuiwe nie
notation_rows = daar moet 4 rye wees met / tussenin, nie { $count } nie
notation_uneven_rows = die rye is nie ewe lank nie
notation_holes = 'n ry het 'n ewe getal gate van 4 tot 32, nie { $count } nie
notation_stones = { $text } in { $hole } is nie 'n aantal klippe nie
notation_too_many_stones = daar mag altesaam hoogstens { $limit } klippe wees
notation_position = { $problem }; 'n posisie lyk soos "2,2,2,2/2,2,0,0/0,0,2,2/2,2,2,2 s"

error_bad_value = { $key } kan nie { $text } wees nie: gee { $accepted }
error_unknown_bot = { $text } is nie 'n bot nie: die botte is random, greedy, level1 tot level6 en best

accepted_holes = 'n ewe getal van 4 tot 32
accepted_filled_inner_holes = 'n getal van 0 tot die aantal gate in 'n ry
accepted_range = 'n getal van { $lowest } tot { $highest }
accepted_clock = elkeen se minute en die ekstra sekondes per skuif, soos 5+3 of 0.5+0
accepted_clock_range = tot 1440 minute en tot 3600 sekondes per skuif, en nie albei 0 nie
accepted_id = sestien heksadesimale syfers
accepted_score = die seges en gelykopspelle tot dusver, soos "1-0-0"
accepted_whole_number = 'n heelgetal
accepted_number = 'n getal
accepted_milliseconds = 'n tyd in millisekondes
accepted_seconds = sekondes, soos 150
accepted_list_of_seconds = sekondes met spasies tussenin
accepted_open_score = die seges en gelykopspelle van 'n reeks wat nog oop is, soos "1-0-0"

notice_rules_from_title = Gelees as { $rules }, volgens die titel.
notice_rules_despite_title = Gelees as { $rules }: die skuiwe pas nie by die reëls in die titel nie.
notice_rules_unknown = Geen spelreëls in { $text } gevind nie.
notice_players = { $text } is as Suid gelees, en { $other_text } as Noord.
notice_win = { $text } op reël { $line } is as 'n sege vir { $side } gelees.
notice_draw = { $text } op reël { $line } is as gelykop gelees.
notice_words_as_note = Woorde is as notas gehou, vanaf { $text } op reël { $line }.
notice_note_is_no_result = { $text } is as 'n nota gehou. 'n Uitslag staan op sy eie reël.
notice_column_kept = Die kolom { $text } is as notas gehou.
notice_column_left_out = Die syfers onder { $text } is weggelaat.
notice_comments_left_out = Kommentaarreëls is weggelaat, vanaf reël { $line }.
notice_commands_left_out = Opdragte vir ander programme is weggelaat, vanaf { $text }.
notice_key_left_out = Die sleutel { $key } is weggelaat.

error_on_line = reël { $line }: { $problem }
error_may_be_title = { $problem } (as dié reël 'n titel is, begin dit met Title:)
error_either_flags = { $list }, of { $last }
error_give_flags = gee { $list }
error_would_fit = Die skuiwe sou pas by { $list }: probeer { $flags }
error_would_fit_clockwise = Die skuiwe sou pas by { $list }, kloksgewys gesaai: probeer { $flags }
error_would_fit_with_lift = Met die optelreël sou die skuiwe pas by { $list }: probeer { $flags }
error_would_fit_with_both = Met die optelreël sou die skuiwe pas by { $list }, kloksgewys gesaai: probeer { $flags }
error_board_sizes = 4×{ $lowest } tot 4×{ $highest }
error_too_large = dis groter as die perk van { $limit } MiB
error_damaged_link = die skakel is beskadig of afgesny, dus vra weer daarvoor
error_not_text = dis nie 'n tekslêer nie: stoor dit as UTF-8
error_not_utf8 = dis nie teks in UTF-8 of UTF-16 nie: stoor die lêer as UTF-8
error_list_too_long = sy lys is langer as die perk van { $limit } skuiwe
error_too_many_tokens_in_game = dit oorskry die perk van { $limit } sleutels, waardes, tekens en reëls, afgesien van sy skuiwe
error_too_many_tokens = dit oorskry die perk van { $limit } sleutels, waardes, tekens en reëls
error_not_toml = { $problem }; elke reël moet lyk soos key = "value"
error_given_twice = { $key } word twee keer gegee: hou een
error_needs_single_value = { $key } neem net een waarde
error_nested_list = 'n lys kan nie lyste of tabelle bevat nie
error_needs_text_or_list = { $key } neem teks of 'n lys
error_needs_heading = { $key } moet 'n opskrif tussen blokhakies wees
error_misspelt_key = onbekende sleutel { $key }: bedoel jy { $other_key }? Die sleutels is { $list }
error_unknown_key = onbekende sleutel { $key }. Die sleutels is { $list }
error_newer_format = dié lêer is in formaat { $number }, nuwer as wat dié program lees ({ $highest }): gradeer hus op
error_bad_format = { $text } is nie 'n formaatnommer nie: skryf format = { $number }
error_date_not_understood = die datum { $text } is onverstaanbaar: skryf dit soos 2026-12-25
error_date_ambiguous = in die datum { $text } kan die dag of die maand eerste wees: skryf dit soos 2026-12-25
error_date_not_in_calendar = die datum { $text } is nie op die kalender nie: skryf dit soos 2026-12-25
error_rule_outside_rules = { $key } hoort onder die opskrif [rules], ná die skuiwe
error_rules_under_other_heading = spelreëls hoort onder [rules], nie onder { $key } nie
error_looks_like_a_rule = { $key } lyk soos { $other_key }, wat onder [rules] hoort
error_key_for_position = die sleutel vir 'n posisie is start, nie { $key } nie
error_no_such_game =
    { $count ->
        [one] dit bevat een spel, dus is daar geen spel { $number } nie
       *[other] dit bevat { $count } spelle, dus is daar geen spel { $number } nie
    }
error_several_games = dit bevat { $count } spelle
error_no_moves_key = dit het geen skuiwe nie: skryf moves = "B5 C4 A3" bo enige [rules]
error_rules_in_doubt = die spelreëls is onseker, want die skuiwe pas by { $list }, met verskillende borde
error_row_lengths_differ = die spelreëls sê { $count } gate per ry, maar die beginposisie het { $other_count }
error_key_below_rules = { $key } moet bo die opskrif [rules] staan
error_may_be_two_games = dié skuiwe begin dalk 'n ander spel: nommer elke spel se skuiwe vanaf 1.
error_illegal_move = skuif { $number } ({ $hole }) is ongeldig in { $rules }: { $problem }
error_illegal_move_in_side_line = skuif { $number } ({ $hole }) van 'n sylyn is ongeldig in { $rules }: { $problem }
error_messages_of_several_games = dit het boodskappe van { $count } spelle; plak een op 'n slag
error_too_many_moves = die spel en sy sylyne is langer as die perk van { $limit } skuiwe
error_nested_too_deeply = die sylyne vertak dieper as die perk van { $limit }
error_two_results = die uitslag word as { $text } gegee, maar ook as { $key }
error_result_contradicted = die uitslag word as { $text } gegee, maar die skuiwe sê iets anders. { $result }
error_ending_not_reached = die uitslag word as { $text } gegee, maar die skuiwe eindig nie in { $other_text } nie: ontbreek party?
error_hole_in_a_sentence = die gat in dié boodskap kan 'n skuif of net praatjies wees: skryf 'n skuif eerste en alleen, en sit praatjies in { "{" }krulhakies{ "}" }
error_words_between_moves = dié woorde kan 'n nota of 'n ander spel se titel wees: sit 'n nota in { "{" }krulhakies{ "}" }, of begin die volgende spel met 1.
error_result_between_games = dié uitslag kan by die spel bo of die spel onder hoort: los 'n oop reël tussen dit en die ander spel
error_too_many_games = dit oorskry die perk van { $limit } spelle
error_too_many_tags = dit oorskry die perk van { $limit } etikette en teksreëls op een plek
error_no_moves = daar is geen skuiwe in nie: 'n spel is 'n lys soos "B5 C4 A3"
error_tags_below_moves = etikette staan bo die skuiwe
error_players_below_moves = die spelers staan bo hulle spel se skuiwe
error_line_below_moves = dié reël moet bo die skuiwe staan
error_moves_in_a_tag = die skuiwe staan ná die etikette, nie in een nie
error_misspelt_tag = onbekende etiket { $key }: bedoel jy { $other_key }?
error_rules_differ_from_above = dié spelreëls verskil van dié hierbo: hou een stel
error_misplaced_side_line = 'n sylyn moet volg op die skuif wat dit vervang
error_side_line_not_closed = 'n sylyn begin met ( en word nooit met ) gesluit nie
error_mark_without_move = { $key } moet op 'n skuif volg
error_tag_among_moves = 'n etiket kan nie tussen dié skuiwe staan nie
error_which_side = watter kant is { $text }? Skryf South of North in die uitslag, of noem die spelers bo die skuiwe, soos "South: Ana"
error_score_and_words_differ = die telling en die woorde noem verskillende wenners: 1-0 is 'n sege vir Suid
error_move_after_result = { $hole } kom ná die uitslag
error_wrong_mover = { $hole } is { $side } se gat, nie { $text } s'n nie
error_unknown_mover = { $hole } is { $side } se gat, nie { $text } s'n nie (noem 'n span bo die skuiwe, soos "South: Ana, Cara")
error_bracket_closes_nothing = dié ) sluit niks nie
error_numbering_skips = die nommers spring op reël { $line }, by { $number }: ontbreek daar skuiwe?
error_numbering_starts_again = die nommers begin oor op reël { $line }, by { $number }: begin 'n ander spel daar?
error_numbering_falls_behind = die nommers raak agter op reël { $line }, by { $number }: staan 'n reël twee keer, of ontbreek een hoër op?
error_may_be_note = { $problem } ('n nota kom in { "{" }krulhakies{ "}" }, of ná #)
error_at_move = skuif { $number }: { $problem }
error_in_side_line = in 'n sylyn: { $problem }
error_adjusted_but_not_how = die spelreëls is glo aangepas, maar daar staan nie hoe nie: noem hulle, soos [Truce "2"]
error_rules_not_understood = { $text } is onverstaanbaar in dié spelreëls: skryf hulle soos "Rules: owela 4x12, truce 2, with the lift"
error_rules_differ = dié spelreëls verskil van mekaar: skryf hulle soos "Rules: owela 4x12, truce 2, with the lift"
error_sheet_side_by_side = die sigblad het blokke skuiwe langs mekaar: sit elke blok onder die vorige
error_cell_not_closed = 'n sel begin met " en word nooit gesluit nie
error_sheet_of_games = 'n sigblad verg 'n ry vir elke skuif of skuifpaar, nie een vir elke spel nie
error_rules_in_a_column = spelreëls staan bo 'n sigblad, nie in 'n kolom nie
error_bad_result = die uitslag is south, north of draw, nie { $text } nie
error_note_not_closed = 'n nota begin met { "{" } en word nooit met { "}" } gesluit nie

command_own_rules_stand = Die spel het sy eie reëls, { $rules }, dus word die reëlopsies nie gebruik nie.
command_notes_are_left_out = Wat jou gestoorde spelle by dié lêer voeg, is weggelaat. Stuur dit saam met --notes.
command_bad_extension = { $path } moet op .html, .svg, .txt, .pgn of .toml eindig
command_move_needs_picture = --move is vir 'n prent: skryf 'n .svg
command_export_needs_both = noem die spel en dan die lêer om te skryf, soos hus export game.toml game.html
command_sheet_needs_page = --sheet is 'n webblad om te druk: skryf 'n .html
command_move_out_of_range = --move kan nie { $number } wees nie: in dié spel is dit van 0 tot { $highest }
command_no_hosted_game = daar is geen onvoltooide netwerkspel nie: begin een met "hus host", of noem 'n gestoorde spel se lêer
command_no_unfinished_game = daar is geen onvoltooide spel nie: begin een met "hus play"
command_opening_needs_start = 'n opening word van die gewone begin af gespeel: laat --position of --opening weg
command_holes_differ = --holes is { $count }, maar die posisie het { $other_count } per ry: laat --holes weg
file_cannot_read = kan nie { $path } lees nie
command_export_one_game = gee eers een sy eie lêer, met hus export --game N
command_leave_rules_out = 'n gestoorde spel het sy eie reëls: laat die reëlopsies weg
command_choose_a_game = kies een met --game N
command_standard_input = standaardinvoer
command_takes_moves = { $path } is 'n lêer, en dié opdrag neem skuiwe: open dit met hus replay of hus review
command_opening_needs_nama = { $key } verg rye van 16 met 8 gevulde binnegate, nie { $rules } nie: gee --variant nama en geen ander grootte nie
command_no_saved_game = daar is nog geen gestoorde spel nie: noem 'n lêer, of speel 'n spel
command_plain_needs_file = --plain lees sy opdragte van standaardinvoer: noem 'n lêer, of gebruik --print
command_review_cancelled = die oorsig is gekanselleer
command_instead_print = voeg --plain, --print of --json by vir teks
command_instead_work = voeg --plain by om reël vir reël te werk
command_instead_list = "hus --plain" lys wat reël vir reël werk
command_instead_play = voeg --plain by om reël vir reël te speel
command_needs_terminal = dit verg 'n terminaal om op te teken: { $advice }

progress_bad_answers = { $key } neem 'n aantal antwoorde
progress_bad_points = { $key } neem 'n aantal punte
progress_bad_mistake = dié fout is onleesbaar: { $problem }
progress_bad_game = die spel { $text } is onleesbaar: { $problem }
progress_game_incomplete = dit verg 'n datum, 'n bot, 'n kant, 'n uitslag, 'n variant en 'n rylengte
progress_game_too_long = net helped, no-threats of no-preview, en die spel se id mag op die rylengte volg
progress_bad_side = die kant is south of north
progress_bad_result = die uitslag is won, drawn of lost
progress_bad_row_length = die rylengte is 'n getal
progress_bad_date = 'n datum lyk soos 2026-12-25
progress_bad_principle = { $text } is nie 'n beginsel nie
progress_bad_part = { $text } is nie deel van 'n fout nie
progress_mistake_incomplete = dit verg { $list }

hosting_bad_address = { $text } is nie 'n adres en poort nie, soos 0.0.0.0:4816 of [::]:4816
hosting_port_in_use = dié poort is in gebruik: kies 'n ander, of 0 vir enige een
hosting_foreign_address = dis nie 'n adres van dié rekenaar nie
hosting_cannot_listen = kan nie op { $address } luister nie
hosting_cannot_save_key = kan nie 'n gasheersleutel as { $path } stoor nie
hosting_cannot_use_key = kan nie die gasheersleutel { $path } gebruik nie (skuif dit weg, dan word 'n nuwe gemaak)
hosting_key_dangling = dis 'n skakel na niks
hosting_key_not_openssh = dis nie 'n private OpenSSH-sleutel nie
hosting_key_not_ed25519 = dis nie 'n Ed25519-sleutel nie
hosting_key_has_passphrase = dit het 'n wagfrase

forfeit_not_started = { $player } verbeur die spel: { $path } kon nie begin word nie: { $problem }.
forfeit_ended_with_status = { $player } verbeur die spel: dit het gestop sonder om { $key } te sê ({ $problem }).
forfeit_ended = { $player } verbeur die spel: dit het gestop sonder om { $key } te sê.
forfeit_last_words = Sy laaste woorde: { $text }
forfeit_silent = { $player } verbeur die spel: dit het nie { $key } binne { $seconds } s gesê nie.
forfeit_out_of_time = { $player } het nie gespeel voor sy tyd op was nie.
forfeit_no_move = { $player } verbeur die spel: sy antwoord { $text } is nie 'n skuif nie.
forfeit_illegal = { $player } verbeur die spel met 'n ongeldige skuif: { $problem }.
forfeit_undeclared = { $player } bied nie dié reëls nie: dit het geen opsie vir { $list } nie, en speel dalk volgens ander. As dit hulle kan speel, voeg { $text } by sy antwoord op ugi.

language_fault_layout = { $text } kan nie gelees word nie: skryf naam = teks, en begin elke verdere reël met 'n spasie, maar nie daarna met [, * of 'n punt nie
language_fault_braces = { $text } kan nie gelees word nie: sluit elke krulhakie, en kopieer die name en tekens daarin presies uit die Engels
language_fault_no_default = een van die vorms moet 'n * vooraan hê, soos *[other]
language_fault_too_long = dié boodskap oorskry die perk van { $limit } grepe of { $count } hakies, of verwys na homself
language_fault_unknown = hus het geen boodskap { $text } nie
language_fault_no_variables = dié boodskap het geen veranderlikes nie, en kan dus nie { $text } gebruik nie
language_fault_variable = dié boodskap het geen veranderlike { $text } nie, net { $list }
language_fault_reference = { $text } is nie in dié lêer gedefinieer nie, of het 'n fout: 'n veranderlike verg 'n $ voor sy naam
language_fault_unsupported = funksies en getalle van meer as nege syfers kan nie gebruik word nie
language_fault_unusable = hierdie boodskap verwys na een wat ander veranderlikes nodig het, of na 'n attribuut wat ontbreek
language_warning_left_out = { $key } laat { $text } weg
language_warning_form = { $key } het die vorm { $text }, wat nooit gekies word nie: skryf 'n getal, of { $list }
language_warning_too_long = { $key } het { $count } karakters, en die skerm het plek vir { $limit }
language_unknown = daar is geen taal { $text } nie: kies { $list }, of skryf een met "hus language template CODE"
language_bad_code = { $text } kan nie 'n taal se kode wees nie: gebruik tot 32 letters van a tot z, syfers, - en _, soos naq, maar nie auto nie
language_faults =
    { $count ->
        [one] { $count } fout in { $path }
       *[other] { $count } foute in { $path }
    }
language_two_files = { $path } is 'n lêer vir dieselfde taal: hou net een
language_template_exists = { $path } bestaan reeds, en bevat dalk jou werk: skuif dit eers weg

language_more_faults = Voer "hus language check { $key }" uit om elke fout te sien.
language_template_written = Geskryf na { $path }. Vertaal dit in 'n teksredigeerder, en voer dan uit: hus language check { $key }
language_part = { $title }: { $count } van { $all }
language_total = Vertaal: { $count } van { $all } boodskappe, of { $percent }. Soos in Engels: { $other_count }. Ontbreek: { $missing }.
language_falls_back = Boodskappe wat ontbreek, verskyn in { $title }.
language_no_file = die taal { $key } het nog geen lêer nie: skryf een met "hus language template { $key }"

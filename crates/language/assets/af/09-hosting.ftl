### Machine translation that no speaker has checked. The notes are in the English files.

invite_start = Nooi
invite_host_again = Nooi weer
invite_you_play = Jy speel

invite_about = Jou vriend het net ssh nodig, wat Linux, macOS en Windows het.
invite_about_going_on = Jou vriend se ssh-reël werk weer. Vir een toetsbord: kies Gestoorde spelle.
invite_about_side = Suid speel eerste. Jou vriend gee self 'n naam.
invite_built_without_it = Dié hus is sonder die funksie ssh gebou, en kan dus nie gasheer wees nie.

invitation_send_this = Stuur dié reël vir jou vriend om in 'n terminaal te tik:
invitation_check_the_key = Die eerste keer vra ssh jou vriend om dié sleutel na te gaan en yes te tik:
invitation_keep_it_private = Wie dit het, kan jou vriend se plek vat. → wys die reël vir toeskouers.
invitation_safe_to_show = Hulle kan niks verander nie, dus mag 'n klas dit sien.
invitation_arriving = Jou vriend is gekoppel, en tik nou 'n naam.
invitation_waiting = Wag vir jou vriend.
invitation_copied = Gekopieer, as dié terminaal dit toelaat. Merk dit anders met die muis.
invitation_for_watchers = Tot { $limit } mense kan kyk, met dié reël:
invitation_loopback = Dié adres werk net op hierdie rekenaar, of deur 'n tonnel.
invitation_private = Dié adres werk op jou eie netwerk. Vir die internet: stuur poort { $port } aan of gebruik 'n tonnel. Sien “hosting” in die handleiding.
invitation_firewall = 'n Brandmuur moet poort { $port } deurlaat.
invitation_other_addresses = Indien nie, probeer { $list } ná die @.
invitation_failed = Geen uitnodiging is gemaak nie: { $problem }.

welcome_new_to_the_game = Nuut by die spel? F2 wys die reëls, nou of later.
welcome_your_name = Jou naam (opsioneel):
welcome_invited = { $player } nooi jou vir 'n spel.
welcome_last_game_over = Die laaste spel is verby.

name_host = Die gasheer
name_guest = Die gas

hosted_away = weg
hosted_not_from_here = Dis net vir die gasheer. Kopieer 'n spel met @ om dit te hou.
hosted_kept_only_here = Dit hou net tot jy dié skerm verlaat. Druk @ om dit saam te neem.
hosted_how_to_leave = Druk q om te gaan.
hosted_no_chat = Jy kan nie hier gesels nie. Druk ? om te sien wat die sleutels doen.
hosted_no_coach_for_watchers = Net die spelers het die afrigter. Jy kry die spel se teks as jy gaan.
hosted_only_watching = Jy kyk net, en kan dus nie die spel verander nie.
hosted_watchers =
    { $count ->
        [one] 1 toeskouer
       *[other] { $count } toeskouers
    }
hosted_you_are_watching = Jy is 'n toeskouer.
hosted_you_play = Jy speel { $side }.
hosted_declines_draw = { $player } weier gelykop.
hosted_your_rows = Jy speel { $side }, met die twee rye naaste aan jou.
hosted_joined = { $player } het aangesluit.
hosted_line_used_again = { $player } se ssh-reël is weer gebruik: die nuwe verbinding het die plek.
hosted_is_back = { $player } is terug.
hosted_still_away = { $player } is nog weg.
hosted_plays = { $player } speel { $side }.
hosted_new_game_sides_changed = 'n Nuwe spel het begin, met die kante geruil.
hosted_new_game = 'n Nuwe spel het begin.
hosted_taken_back = Skuif { $number } is teruggevat.
hosted_hints_agreed = Wenke is aan vir albei spelers, tot dié spel verby is.
hosted_you_withdrew = Jy trek jou aanbod terug.
hosted_withdrew = { $player } trek die aanbod terug.
hosted_clock_running = Die klok loop.
hosted_your_move_and_clock = Dis jou beurt, en jou klok loop. Esc gaan terug.
hosted_your_move = Dis jou beurt. Esc gaan terug.
window_waiting = Wag vir die gas
window_your_move = Jou beurt
hosted_not_joined = { $player } is nog nie hier nie.
hosted_silent = { $player } se verbinding antwoord nie meer nie.
hosted_has_left = { $player } is weg.
hosted_press_to_claim = Druk y om die sege op te eis, of Esc om die spel te hou.
hosted_may_claim_later = Dieselfde ssh-reël werk weer. Ná { $seconds } s mag jy die sege opeis.

offer_you_take_back = Jy vra om { $hole } terug te vat.
offer_take_back = { $player } vra om { $hole } terug te vat.
offer_you_draw = Jy bied gelykop aan.
offer_draw = { $player } bied gelykop aan.
offer_you_hints = Jy vra wenke vir julle albei.
offer_hints = { $player } vra wenke vir albei spelers.
offer_you_pause = Jy vra om die klok te stop.
offer_pause = { $player } vra om die klok te stop.
offer_you_next_game = Jy is reg vir die volgende spel.
offer_next_game = { $player } is reg vir die volgende spel.
offer_you_rematch = Jy bied 'n herspel aan.
offer_rematch = { $player } bied 'n herspel aan.
offer_resignation = { $player } verloor, en wil oorgee.
offer_press_to_accept = Druk y om te aanvaar, of speel klaar.
offer_press_to_agree = Druk y vir ja, of Esc vir nee.
offer_waiting = Wag vir 'n antwoord.
you_declined_take_back = Jy weier die terugvat.
you_declined_draw = Jy weier gelykop.
you_declined_hints = Jy weier wenke.
you_declined_pause = Jy weier die pouse.
you_declined_rematch = Jy weier nog 'n spel.
you_declined_win = Jy weier die sege.
declined_take_back = { $player } weier die terugvat.
declined_draw = { $player } weier gelykop.
declined_hints = { $player } weier wenke.
declined_pause = { $player } weier die pouse.
declined_rematch = { $player } weier nog 'n spel.
declined_win = { $player } weier die sege.

goodbye_wrong_code = Dis nie dié spel se kode nie. Gaan die woorde na; elke spel kry nuwes.
goodbye_dumb_terminal = Dié terminaal kan nie die bord teken nie. Speel reël vir reël met ssh -T.
goodbye_no_room = { $limit } mense kyk reeds, en dis die perk. Probeer later weer.
goodbye_host_stopped = Die gasheer het die netwerkspel gestop.
goodbye_replaced = 'n Ander verbinding met jou kode het jou plek ingeneem.
goodbye_left = Jy is uit. Dieselfde ssh-reël bring jou terug, solank die gasheer wag.
goodbye_stopped_watching = Jy het opgehou kyk.
goodbye_one_game = Dit is die spel. Plak dit in hus of stoor dit as .txt om dit na te speel.
goodbye_games = Dit is die spelle. Plak dit in hus of stoor dit as .txt om dit na te speel.

### The rules and the story

## The screen with the rules.

about_title = Rules and about · hus { $version }
about_story_title = The story of ǁHūs
about_more = ↓ more

## The page of rules. Each message is a heading or a paragraph, and may be of any length.

the_rules_board_heading = The board
the_rules_board = South owns rows A and B, and North rows C and D. B and C, on the centre line, are the inner rows. South moves first.
the_rules_move_heading = A move
the_rules_move = Lift all the stones from one of your holes that holds two or more. Sow them one to a hole, usually anticlockwise, round your own two rows. That is one lap. What happens next depends on where its last stone fell:
the_rules_move_ends = 1. In an empty hole: the move is over.
the_rules_move_captures = 2. In an inner hole with stones, opposite an inner hole with stones: you capture both of your opponent's holes in that column, and sow those stones on from the next hole. Your own stones stay where you landed, unless you play with the lift.
the_rules_move_goes_on = 3. In any other hole with stones: lift them all and sow on.
the_rules_winning_heading = Winning
the_rules_winning = Stones never leave the board. A player who is to move and has no hole with two stones has lost.
the_rules_variants_heading = Variants
the_rules_variants = In ǁHūs an inner hole can be captured even when the outer hole behind it is empty. Owela captures only when both have stones, and starts with a gap in the middle. Damara captures as Owela does, and starts with four inner holes filled. Tournament is ǁHūs on sixteen holes, with no captures in the first two moves. Nama is played on sixteen holes, captures as Owela does, and begins with one of four traditional openings. Any of them can be sown clockwise, as the boxed sets sold in Germany are. In most other programs, and some boxed sets, you play with the lift: a capture also lifts your own stones where you landed, and you sow them together with the captured ones. To play as you learnt, see More choices in the New game form.
the_rules_house_heading = House rules
the_rules_house = The tradition leaves these open. A few moves would go on for ever, so a move stops after 1,000 laps. The third time that a position arises, the game is drawn. A player may resign, and both may agree to a draw. With a clock, a player who runs out of time loses.

## The story of the game, which a newcomer reads before the first lesson. The three paragraphs
## should fit one screen together.

story_cows_heading = Cows
story_cows = Across Namibia, people scoop four rows of holes out of the ground and fill them with stones. The holes are ǁhuti, and the stones are gomate: cows. Each player drives a herd round two of the rows, and raids the other's. No cow ever leaves the board. It only changes hands.
story_click_heading = The click
story_click = The name ǁHūs starts with a click made at the side of the mouth, as when urging on a horse. The game has many other names, and one of them is Owela.
story_myth_heading = The myth
story_myth = A myth tells that the first man, ǀGurihoeseb, played and kept winning, until people and nature were no longer one.

## The end of the page of rules.

history_heading = Who plays it
history_peoples = The Damara, Nama, Herero, Kwanyama, Ndonga, Kwangari, Mbukushu and Haiǁom all play it. It is also called xoros, ogoro, onjune, otjitoto, wera and thuskae.
history_accounts = The first written account is Johann Georg Krönlein's, from 1855. Tournaments have been held since 2002, and the game gives its name to the Owela Museum in Windhoek.

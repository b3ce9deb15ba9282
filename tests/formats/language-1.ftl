### A made-up language, with a term, a plural form and a message of several lines.

-stone = pebble

language_name = Sample
side_south = Below
answer_score =
    { $stones ->
        [one] Below has one { -stone }
       *[other] Below has { $stones } { -stone }s
    }, and
    Above { $count }.

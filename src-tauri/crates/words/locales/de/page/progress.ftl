stars-heading = Sterne
star-new = neu
star-earned-before = schon verdient
play-test-won = Dein Level ist lösbar!
choose-level = Level wählen
chapter-end = Damit endet das Kapitel „{ $chapter }“.
next-level = Nächstes Level
    .tip = Dieser Plan bleibt gespeichert
next-hard = Schweres Level
    .tip = Dieses Kapitel hat zwei schwere Levels. Sie sind freiwillig
stars-earned = { $earned } von { $offered } Sternen
praise-one-star = Geschafft!
praise-two-stars = Gut gebaut!
praise-three-stars = Perfekt!
borrowed-design = Dieser Plan ist von jemand anderem und bringt weder Sterne noch Rekorde. Ein eigener schon.
borrowed-solution = Diese Lösung ist von jemand anderem und bringt weder Sterne noch Rekorde. Eine eigene schon.
finale = Die ganze Stadt ist im Fluss!
    .text = Du hast { $levels } Levels gewonnen und { $stars } der { $offered } Sterne der Kampagne geholt. Unter „Levels“ wartet jeden Tag eine neue Stadt.
finale-perfect = Eine perfekte Stadt!
    .text = Du hast alle { $levels } Levels gewonnen. Alle { $offered } Sterne gehören dir. Unter „Levels“ wartet jeden Tag eine neue Stadt.

goal-win = Alle Autos ans Ziel bringen
goal-cost = Kosten bis { $cost }
goal-delay =
    { $seconds ->
        [0] Gar kein Zeitverlust
       *[other] Ø Zeitverlust bis { $seconds } s
    }
goal-hidden-cost = Geringe Kosten (Par nach Sieg)
goal-hidden-delay = Wenig Zeitverlust (Par nach Sieg)
goal-missed-by = { $amount } zu viel

record-cost = Geringste Kosten
    .line = Min. Kosten { $figure }
record-delay = Geringster Zeitverlust
    .line = Min. Zeitverlust { $figure }
record-moves = Wenigste Züge
    .line = Wenigste Züge { $figure }
load = Laden
load-design = Laden: { $record }
    .tip = Den Rekordplan aufs Spielfeld holen. Der jetzige bleibt gespeichert
load-moves = Laden: { $record }
    .tip = Diese Züge als Versuch laden. „Wiederholen“ spielt sie einzeln ab

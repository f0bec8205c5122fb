scores-none = Ein Sieg bringt deine ersten Rekorde.
scores-not-kept = Im Testspiel gibt es keine Rekorde.
scores-heading = Wertung
percent = { NUMBER($percent, useGrouping: 0) } %
score-cost = Kosten
score-delay = Zeitverlust
score-capacity = Kapazität
record-capacity = Höchste Kapazität
    .line = Kapazität { $figure }
score-unmeasured = „Stoßzeit“ misst die Kapazität
score-known = Bestwert { $figure }
score-known-matched = Bestwert erreicht
score-known-beaten = Bestwert übertroffen!
score-own = { $figure } ohne Hilfe

help-hint = mit Tipps
    .design = Für diesen Plan gab es Tipps, deshalb werden seine Siege markiert.
    .win = Mit Tipps gewonnen.
help-friend = nach fremdem Plan
    .design = Dieser Plan stammt ursprünglich von jemand anderem, deshalb werden seine Siege markiert.
    .win = Mit einem Plan gewonnen, der ursprünglich von jemand anderem stammt.
help-solution = mit Musterlösung
    .design = Dieser Plan baut auf einer Musterlösung auf, deshalb werden seine Siege markiert.
    .win = Mithilfe einer Musterlösung gewonnen.
help-short = mit Hilfe
help-clearing = Fang neu an und gewinne ohne Hilfe, dann verschwindet die Markierung.
help-cleared = Diesmal ganz allein geschafft. Die Markierung ist weg.

medal-cost = Medaille für Kosten
medal-delay = Medaille für Zeitverlust
medal-capacity = Medaille für Kapazität
medal-missing = { $medal }: noch nicht gewonnen
medal-helped = { $medal }, { $help }
medal-matched = Du hast den besten bekannten Plan eingeholt.
medal-beaten = Du hast den besten bekannten Plan übertroffen!

new-records =
    { $count ->
        [one] Neuer Rekord!
       *[other] { $count } neue Rekorde!
    }
new-record-cost = { $amount } billiger
new-record-delay = { $amount } weniger Zeitverlust
new-record-capacity = { NUMBER($amount) } Punkte mehr Kapazität
new-record-figures = { $before } → { $figure }
    .own = { $before } → { $figure }, ohne Hilfe
new-trade-off = Ein neuer Kompromiss: Keiner deiner anderen Siege ist zugleich so billig und so schnell.

rush-hour = Stoßzeit
    .tip = Den Verkehr hochdrehen, bis es sich staut
rush-working = Der Verkehr nimmt zu…
rush-mark-ordinary = heute
rush-mark-record = dein Rekord
rush-mark-known = Bestwert
rush-jams = Stau bei { $demand }. Kapazität { $capacity }
rush-never-jams = Nie ein Stau! Kapazität { $capacity }
rush-carries =
    { $more ->
        [0] Der Plan schafft den Verkehr dieses Levels, aber nicht mehr.
       *[other] Der Plan schafft { $more } % mehr Autos, als dieses Level hat.
    }
rush-carries-most = Der Plan schafft alles, was die Stoßzeit zu bieten hat.
rush-lucky = Der Plan gewinnt dieses Level nur mit Glück: Schon bei so vielen Autos kann es sich stauen.
rush-loses = Der Plan gewinnt dieses Level noch nicht, deshalb zählt seine Kapazität nicht als Rekord.
rush-gave-way = Woran es bei { $demand } scheiterte
rush-other-seed = Die Autos kommen zeitlich etwas anders als bei „Simulieren“.

chart = Grafik
    .tip = Deine Siege mit den besten Plänen und denen deiner Freunde vergleichen
chart-title = Kosten und Zeitverlust
chart-cost-axis = Kosten
chart-delay-axis = Ø Zeitverlust
chart-par = Par: drei Sterne
chart-win = Dein Sieg
    .legend = Deine Siege
chart-designer = Vom Planer
    .legend = Die besten des Planers
chart-friend = Von Freunden
    .legend = Freunde
chart-helped = Mit Hilfe
chart-best-only = Nur die besten
    .tip = Siege ausblenden, die du schon übertroffen hast
chart-point = { $maker }: { $cost }, { $delay }
chart-empty = Jeder deiner Siege wird hier ein Punkt. Je weiter unten und links, desto besser.
chart-invitation = Zeige auf einen Plan oder nimm die Pfeiltasten. Je weiter unten und links, desto besser.
chart-on-front = Keiner deiner Pläne ist zugleich billiger und schneller.
chart-bettered = Diesen hast du schon übertroffen.
chart-unmeasured = nicht gemessen
chart-spoiler = Unscharf, bis du ihn einholst oder lädst
chart-load = Diesen Plan laden
    .tip = Der Plan auf dem Spielfeld bleibt gespeichert
chart-load-designer = Siege damit werden als „mit Hilfe“ markiert.
chart-load-friend = Auf diesem Computer simuliert. Er bringt dir weder Rekord noch Medaille.
chart-on-board = Auf dem Spielfeld
chart-losing =
    { $count ->
        [one] { $names } verliert und fehlt deshalb in der Grafik.
       *[other] { $names } verlieren und fehlen deshalb in der Grafik.
    }
chart-search = Planer fragen
    .tip = Nach den besten Kompromissen aus Kosten und Zeitverlust suchen
chart-searching = Der Planer sucht…

slot-not-won = noch ohne Sieg
slot-delay = Verlust { $figure }
slot-capacity = Kapazität { $figure }

guide-scores = Mehr als Sterne
    .three = Ein Sieg hat drei Wertungen: Kosten, mittleren Zeitverlust und Kapazität. Zu jedem Rekord bleibt der Plan erhalten, und die Grafik zeigt alle Siege.
    .rush = „Stoßzeit“ dreht den Verkehr hoch, bis es sich staut. Was dein Plan gerade noch schafft, ist seine Kapazität.
    .medals = Holst du in der Kampagne den besten bekannten Plan in einer Wertung ein, bekommst du ihre Medaille.
    .marks = Ein Sieg mit Tipps, einer Musterlösung oder einem fremden Plan wird markiert. Fang neu an und gewinne ohne Hilfe, dann verschwindet die Markierung.
control-rush-hour = Kapazität messen
    .mouse = { rush-hour }
control-chart = Siege vergleichen
    .mouse = { chart }

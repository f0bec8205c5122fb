live = Live
    .tip = Den Verkehr nach jeder Änderung im Hintergrund simulieren
live-off = Live-Ergebnis ist aus
live-not-run = Ab dem ersten Lauf
live-won = Würde gewinnen
    .tip = Sterne und Rekorde gibt es mit „{ simulate }“.
live-lost-no-route = Kein Durchkommen
live-lost-gridlock = Fährt sich fest
live-lost-congestion = Stau bei { $time }
live-lost-deadline = Zu spät bei { $time }
live-lost-walker = Fußgänger sitzen fest
live-arrived = { $arrived } von { $cars } kommen an
live-cost = { $amount }
live-delay = Verlust { $amount }
live-better = −{ $amount }
live-worse = +{ $amount }

chart-arrivals = Zufluss
    .tip = Wer wann wo ankommt
chart-junctions = Kreuzungen
    .tip = Last, Zeitverlust und Schlange jeder Zufahrt
chart-wave = Grüne Welle
    .tip = Ampeln und Autos einer Route im Zeitverlauf
chart-close = Grafik schließen
chart-lost = verloren

arrivals-legend = Jeder Strich ist eine Ankunft an einer Einfahrt.
arrivals-gate =
    { $side ->
        [up] Oben, Spalte { $column }
        [right] Rechts, Zeile { $row }
        [down] Unten, Spalte { $column }
       *[left] Links, Zeile { $row }
    }
arrivals-walkers = Zu Fuß, Zeile { $row }, Spalte { $column }
arrivals-shut = Schranken zu
arrivals-row = { $gate }, { $color }: { $cars } insgesamt, { $busiestMinute } in der stärksten Minute
load-with-peak = { $who }, { $busiestMinute }/min
    .tip = { $busiestMinute } in der stärksten Minute

junctions-none = Noch treffen sich keine Routen.
junctions-legend = Die vollsten stehen oben. Zeitverlust und Schlangen gibt es nach einem Lauf.
junctions-legend-run = Oben stehen die, die am meisten Zeit kosten.
approach-junction = Kreuzung
approach-from = Zufahrt
approach-cars = Autos
approach-busiest = Stärkste Minute
approach-delay = Verlust je Auto
approach-queue = Max. Schlange
load-label = { $cars }/min
hover-load =
    { $cars ->
        [one] Hier kommt { $who } entlang.
       *[other] Hier kommen { $who } entlang, bis zu { $busiestMinute } pro Minute.
    }
hover-holdups = Ø Zeitverlust { $delay }, längste Schlange { $queue }.

route-previous = Vorige Route
route-next = Nächste Route
wave-legend = Jede Linie ist ein Auto, waagerecht heißt warten. Ziehe ein Band, um sein Grün zu verschieben.
wave-no-lights = Jede Linie ist ein Auto, waagerecht heißt warten. Diese Route hat keine Ampeln.
wave-cars = Die Autos auf der Route im Zeitverlauf
wave-entrance = Einfahrt
wave-band = Versatz von Ampel { $number }
wave-light = Ampel { $number }
    .tip = Die Anlage von Ampel { $number } öffnen
wave-offset = +{ NUMBER($seconds, useGrouping: 0) } s

lot-restart = Neustart
    .tip = Zurück zum Anfang
lot-hint = Tipp
    .tip = Den besten nächsten Zug zeigen. Tipps kosten keinen Stern
lot-new = Neues Rätsel
    .tip = Einen etwa gleich schweren Parkplatz erzeugen
lot-next = Weiter
    .tip = Weiter zum nächsten Parkplatz
lot-solve = Lösung
    .tip =
        { $isTest ->
            [true] Den Weg hinaus von hier an ansehen
           *[false] Den Weg hinaus von hier an ansehen. Den Par-Stern gibt es dann erst nach einem Neustart
        }
lot-making-title = Ein neues Rätsel entsteht…
lot-making-text = Bei den schwersten kann die Suche etwas dauern.

target-choose = Zielauto
    .tip = Wählen, welches Fahrzeug hinaus muss
target-question = Welches Fahrzeug muss hinaus?
target-explanation = Rätseldateien kennzeichnen das Zielauto unterschiedlich. Deine Wahl wird für diesen Parkplatz gespeichert.
target-vehicle = Fahrzeug { $name }
target-place = Zeile { $row }, Spalte { $column }

legend-goal = Ziel
legend-keys = Tasten
legend-drive = { $vehicle } zur karierten Linie fahren. Jedes Verschieben ist ein Zug, egal wie weit.
legend-slide = Gewähltes Fahrzeug schieben
legend-select = Anderes wählen
legend-hint = Tipp
legend-solve = Lösung
legend-restart = Neustart

pack-earlier = Vorige Parkplätze
pack-later = Nächste Parkplätze
pack-go-to = Gehe zu Parkplatz
pack-go-to-placeholder = Gehe zu Nr.
pack-size =
    { $total ->
        [one] { $total } Parkplatz
       *[other] { $total } Parkplätze
    }
pack-solved = { $solved } gelöst
pack-range = { $first } bis { $last } von { $matching }
pack-no-match = Kein Parkplatz passt zum Filter
pack-no-other = Kein anderer Parkplatz passt zum Filter.
pack-finding-pars = Pars werden gesucht: noch { $pending }
pack-filter-par = Nur ein Par zeigen
pack-any-par = Jedes Par
pack-par = Par { $par } · { $solved } von { $lots } gelöst
pack-unsolved = Ungelöst
    .tip = Gelöste Parkplätze ausblenden
pack-next-unsolved = Nächster offener
    .tip = Zum nächsten Parkplatz, den du noch nicht gelöst hast
pack-lot = Platz { NUMBER($number, useGrouping: 0) }
pack-bad-number = Gib eine Zahl von 1 bis { $total } ein.

lot-hinted = { $slide } schieben
    .shortest =
        { $moves ->
            [one] Der kürzeste Weg hinaus braucht von hier { $moves } Zug.
           *[other] Der kürzeste Weg hinaus braucht von hier { $moves } Züge.
        }
    .unproven =
        { $moves ->
            [one] Dieser Weg hinaus braucht { $moves } Zug. Vielleicht gibt es einen kürzeren.
           *[other] Dieser Weg hinaus braucht { $moves } Züge. Vielleicht gibt es einen kürzeren.
        }
search-tried =
    { $positions ->
        [one] { $positions } Stellung geprüft.
       *[other] { $positions } Stellungen geprüft.
    }
search-best =
    { $moves ->
        [one] Bisher am kürzesten: { $moves } Zug.
       *[other] Bisher am kürzesten: { $moves } Züge.
    }
replay-banner = Lösung
replay-back = Einen Zug zurück
replay-on = Einen Zug vor
replay-scrubber = Zug
replay-leave = Zu meinem Spiel
    .tip = Die Lösung beenden
replay-to-editor = Zum Editor
    .tip = Die Lösung beenden
replay-start =
    { $moves ->
        [one] Noch { $moves } Zug
       *[other] Noch { $moves } Züge
    }
replay-move = Zug { $made } von { $moves }: { $slide }
replay-shortest = Das ist der kürzeste Weg hinaus.
replay-unproven = Ob das der kürzeste Weg ist, ist nicht bewiesen.
replay-game-kept = Dein eigenes Spiel bleibt erhalten.
moves-of-player = Deine Züge
moves-of-solution = Die Lösung
moves-none = Noch keine
move-numbered = Zug { $number }: { $slide }
move-there-and-back = { $vehicle } hin und zurück
moves-copy = Kopieren
    .tip = Die Züge als Text kopieren
moves-copied = Die Züge sind kopiert.
share-board-line = Als Textzeile kopieren
    .tip = Eine Zeile aus Buchstaben, die auch andere Rätselprogramme lesen
board-line-copied = Die Zeile ist kopiert.
text-copy = Diesen Text kopieren
editor-lot-name = Name des Parkplatzes
    .placeholder = Parkplatz benennen
editor-puzzle = Rätsel
editor-lot-solve = Lösung
    .tip = Den kürzesten Weg hinaus ansehen
harder = Schwerer machen
    .tip = Ein höheres Par suchen und dafür höchstens drei Fahrzeuge ändern
harder-searching = Suche…
harder-slid = Par ist jetzt { $par }, mit denselben Fahrzeugen an anderen Stellen. „Rückgängig“ nimmt das zurück.
harder-made =
    Par ist jetzt { $par }, mit { $vehicles ->
        [one] { $vehicles } neuen Fahrzeug
       *[other] { $vehicles } neuen Fahrzeugen
    }. „Rückgängig“ nimmt das zurück.

vehicle-list = Fahrzeuge
vehicle-target =
    { $kind ->
        [truck] Lkw mit Stern
       *[car] Auto mit Stern
    }
vehicle-named =
    { $kind ->
        [truck] Lkw { $name }
       *[car] Auto { $name }
    }
vehicle-lying =
    { $axis ->
        [vertical] { $vehicle }, senkrecht
       *[horizontal] { $vehicle }, waagerecht
    }
vehicle-standing = { $lying }, Zeile { $row }, Spalte { $column }
vehicle-blocked = Blockiert: { $standing }
vehicle-slide =
    { $vehicle } um { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    } { $way ->
        [up] nach oben
        [right] nach rechts
        [down] nach unten
       *[left] nach links
    }

moves-made =
    { $moves ->
        [one] { $figure } Zug
       *[other] { $figure } Züge
    }
par-exact = Par { $moves }
par-at-most = Par höchstens { $moves }
par-pending = suche Par…
par-unwinnable = unlösbar
par-limit-reached = Par unbekannt
lot-grade = Schwierigkeit { $score }
lot-grade-figures =
    Par { $par } bei { $positions } Stellungen, und { $setbacks ->
        [one] { $setbacks } Zug davon sieht
       *[other] { $setbacks } Züge davon sehen
    } falsch aus. Die Lösung zu erraten, ist so schwer wie { $choices } Münzwürfe in Folge
lot-goal-win = Ausparken
lot-goal-moves =
    { $moves ->
        [one] Raus in { $moves } Zug
       *[other] Raus in { $moves } Zügen
    }
lot-goal-par = Raus in Par
lot-goal-forfeited = Lösung gesehen: Neustart
help-costs-a-star = Tipps sind gratis. „Lösung“ kostet diesen Versuch den zweiten Stern.
help-was-taken = Du hast die Lösung gesehen. Starte neu, um den zweiten Stern zu holen.
help-costs-nothing = Beide Sterne sind dir sicher.

lot-how-to-play = Befreie das Auto mit Stern
    .text = Ziehe ein Fahrzeug vor oder zurück, oder klicke es an und dann auf einen Punkt. Die Pfeiltasten gehen auch.
lot-note-unwinnable = Dieser Parkplatz ist unlösbar
    .text = Er ist zwar gültig, aber keine Zugfolge bringt das Zielauto zur Ausfahrt.
lot-note-limit-reached = Suchlimit erreicht
    .text = Es gibt zu viele Stellungen, um alle zu prüfen. Vielleicht ist der Parkplatz trotzdem lösbar.
lot-already-won = Schon gelöst
    .text = Das Zielauto steht von Anfang an in der Ausfahrt.
lot-perfect = Perfekt!
lot-solved = Gelöst!
lot-won-how =
    Raus in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }{ $hints ->
        [0] { "" }
        [one] , mit { $hints } Tipp
       *[other] , mit { $hints } Tipps
    }{ $sawSolution ->
        [true] , nach einem Blick auf die Lösung
       *[false] { "" }
    }.
lot-won-over =
    { $over ->
        [0] Das ist Par: Kürzer geht es nicht.
       *[other] Das ist { $over } über Par.
    }
lot-won-banner =
    { $moves ->
        [one] Gewonnen! Raus in { $moves } Zug
       *[other] Gewonnen! Raus in { $moves } Zügen
    }

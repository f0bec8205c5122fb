editor-untitled = Unbenanntes Level
editor-problem = { CAPITALIZED($problem) }.
editor-problem-asks = { CAPITALIZED($problem) }
draft-not-one-lot = der Entwurf enthält nicht genau einen Parkplatz
draft-unknown-kind = diese Art von Entwurf kennt diese Version von Greenwave nicht

lack-of-color = Die Autos in { $color } brauchen { $what }.
lack-of-group = Gruppe { $group } der Autos in { $color } braucht { $what }.
lack-both-gates = eine Einfahrt und eine Ausfahrt
lack-entrance = eine Einfahrt
lack-exit = eine Ausfahrt
lack-cars = Das Level braucht eine Autofarbe.
editor-landmark-on-gate = Ein Bauwerk kann nicht auf einer Ein- oder Ausfahrt stehen.
editor-too-far-out = Bauwerke und Beschriftungen dürfen höchstens { $limit } Felder vom Raster entfernt sein.
editor-gate-blocked = Ein Hindernis versperrt { $gate }.
lack-target = Der Parkplatz braucht ein Zielauto: das Fahrzeug, das hinaus soll.
editor-target-out-of-line = Das Zielauto steht nicht in einer Linie mit der Ausfahrt.
editor-target-at-exit = Das Zielauto steht schon an der Ausfahrt.

editor-lot-exit-place = Die Ausfahrt liegt direkt außerhalb des Parkplatzes, neben einer Zeile oder Spalte.
editor-vehicle-too-short = Ziehe über mindestens zwei Felder, um ein Fahrzeug zu parken.
editor-vehicle-outside = Ein Fahrzeug muss auf dem Parkplatz stehen.
editor-wall-in-way = Eine Mauer ist im Weg.
editor-vehicle-in-way = Ein anderes Fahrzeug ist im Weg.
editor-entrance-place = Eine Einfahrt liegt direkt außerhalb des Rasters.
editor-exit-place = Eine Ausfahrt liegt direkt außerhalb des Rasters oder auf einem blauen Feld.
editor-railway-place = Eine Bahnlinie verläuft entlang einer Zeile oder Spalte des Rasters.
editor-railways-meet = Alle Bahnlinien müssen parallel verlaufen.
editor-walkers-place = Ziehe von einem Gebäude zu einem anderen.
editor-gone = Das gibt es nicht mehr.
editor-no-flow = Füge erst eine Autofarbe hinzu.
editor-out-of-range = { $what } muss zwischen { $least } und { $most } liegen.
figure-budget = Das Budget
figure-colors = Die Zahl der Farben
figure-rows = Die Zahl der Zeilen
figure-columns = Die Zahl der Spalten
figure-cars = Die Zahl der Autos
figure-interval = Der Abstand der Autos in Sekunden
figure-start = Die Zeit bis zum ersten Auto in Sekunden
figure-jitter = Die Streuung
figure-deadline = Das Zeitlimit
figure-railways = Die Zahl der Bahnlinien
figure-train-interval = Der Abstand der Züge in Sekunden
figure-closed = Die Schließzeit der Schranken in Sekunden
figure-walks = Die Zahl der Fußwege
figure-walkers = Die Zahl der Fußgänger
figure-landmarks = Die Zahl der Bauwerke
figure-landmark-side = Die Seitenlänge eines Bauwerks
figure-labels = Die Zahl der Beschriftungen
figure-stage = Die Stufe
figure-stages = Die Zahl der Stufen

removed-by-resizing = Das Verkleinern hat { $things } entfernt. Mit „Rückgängig“ holst du { $total ->
        [1] das
       *[other] alles
    } zurück.
removed-by-erasing = Der Radierer hat { $things } entfernt. Mit „Rückgängig“ holst du alles zurück.
count-entrances = { $count ->
        [one] { $count } Einfahrt
       *[other] { $count } Einfahrten
    }
count-exits = { $count ->
        [one] { $count } Ausfahrt
       *[other] { $count } Ausfahrten
    }
count-scenery = { $count ->
        [one] { $count } Feld Gelände
       *[other] { $count } Felder Gelände
    }
count-roads = { $count ->
        [one] { $count } Feld Straße
       *[other] { $count } Felder Straße
    }
count-railways = { $count ->
        [one] { $count } Bahnlinie
       *[other] { $count } Bahnlinien
    }
count-landmarks = { $count ->
        [one] { $count } Bauwerk
       *[other] { $count } Bauwerke
    }
count-labels = { $count ->
        [one] { $count } Beschriftung
       *[other] { $count } Beschriftungen
    }
count-walkers = { $count ->
        [one] { $count } Fußweg
       *[other] { $count } Fußwege
    }
count-vehicles = { $count ->
        [one] { $count } Fahrzeug
       *[other] { $count } Fahrzeuge
    }
count-walls = { $count ->
        [one] { $count } Mauer
       *[other] { $count } Mauern
    }

editor-railway-in-way = Eine andere Bahnlinie ist im Weg.
editor-off-grid = Das würde über das Raster hinausragen.
editor-exit-covered = Das würde eine Ausfahrt verdecken.
editor-nothing-to-copy = Dort gibt es nichts zu kopieren. Tore, Fußwege und Bahnlinien lassen sich nur verschieben.
editor-budget-below-starter = Das Budget muss für den Startplan reichen, und der kostet { $cost }.
editor-no-win-found = Für das Level in dieser Form wurde keine Lösung gefunden.
editor-file-differs = Die Datei enthält dieses Level nicht mehr. Speichere es noch einmal.
figure-hints = Die Zahl der Tipps
figure-par-cost = Das Par für die Kosten
figure-par-delay = Das Par für den Zeitverlust
removed-by-editing = Das hat { $things } entfernt. Mit „Rückgängig“ holst du { $total ->
        [1] das
       *[other] alles
    } zurück.
editor-budget-for-starter = Das Budget beträgt jetzt { $budget }, damit es für den Startplan reicht.
count-starter = { $count ->
        [one] { $count } Teil des Startplans
       *[other] { $count } Teile des Startplans
    }

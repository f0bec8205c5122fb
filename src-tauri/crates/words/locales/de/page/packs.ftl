by-author = Von { $author }
pack-flag = Paket
pack-levels =
    { $count ->
        [one] { $count } Level
       *[other] { $count } Levels
    }
pack-won-of = { $won } von { $levels } gewonnen
pack-begin = Start: { $level }
pack-next = Weiter: { $level }
pack-won = Du hast alle Levels gewonnen. Ein paar Sterne sind noch zu holen.
pack-perfect = Du hast alle Levels gewonnen, mit allen Sternen.
pack-copy = Code kopieren
    .tip = Ein Code enthält das ganze Paket
pack-edit = Bearbeiten
    .tip = Dieses Paket im Editor öffnen

make-pack = Paket erstellen
draft-start-pack = Neues Paket
    .about = Reihe Levels aneinander und gib sie zusammen weiter
draft-pack =
    { $count ->
        [one] Paket mit { $count } Level
       *[other] Paket mit { $count } Levels
    }
pack-name = Name des Pakets
pack-author = Erstellt von
pack-brief = Über das Paket
pack-new-level = Neues Level
pack-add = Hinzufügen…
    .tip = Levels aus deinen Entwürfen, Dateien und Codes kopieren
pack-play = Paket spielen
    .tip = So spielen wie später die anderen, mit Sternen
pack-back = Zum Paket
pack-member = Level aus { $pack }
pack-empty-title = Dieses Paket hat noch keine Levels
pack-empty-advice = Baue eins mit „Neues Level“ oder kopiere vorhandene mit „Hinzufügen“ hinein.
pack-row-edit = { $name } bearbeiten
    .tip = Im Leveleditor öffnen
pack-row-drag = Ziehe, um die Reihenfolge zu ändern
pack-row-up = { $name } nach oben schieben
    .tip = Nach oben
pack-row-down = { $name } nach unten schieben
    .tip = Nach unten
pack-row-duplicate = { $name } duplizieren
    .tip = Duplizieren
pack-row-remove = { $name } entfernen
    .tip = Aus dem Paket entfernen
pack-row-par = Par { $cost } · { $delay }
pack-row-no-brief = Kein Auftrag
pack-add-title = Levels hinzufügen
pack-add-advice = Ein Klick kopiert ein Level oder alle Levels eines Pakets ans Ende deines Pakets.
pack-add-nothing = Hier erscheinen deine Entwürfe und die Levels, die du geöffnet hast.
pack-add-named = { $title } hinzufügen
pack-added = Hinzugefügt
pack-add-pasted = Hinzufügen
pack-add-done = Fertig

pack-check-waiting = Wartet auf Prüfung…
pack-check-unfinished = Unfertig. { $lack }
pack-check-three-stars = Mit drei Sternen lösbar
pack-check-winnable = Lösbar. Ohne Pars gibt es einen Stern
pack-check-pars-not-met = Lösbar, aber kein gefundener Plan schafft beide Pars
pack-check-not-found = Im Budget nichts gefunden
pack-check-impossible = Unlösbar. { $proof }
pack-checking = Level { $number } von { $count } wird geprüft…
pack-sound = Alle Sterne sind erreichbar
    .text = Der Planer hat für jedes Level eine Lösung gefunden, die beide Pars schafft.
pack-winnable = Alle Levels sind lösbar
    .text = Der Planer hat für jedes eine Lösung gefunden. Wo Pars fehlen, schlägt der Leveleditor welche vor.
pack-doubts =
    { $count ->
        [one] Sieh dir { $count } Level noch mal an
       *[other] Sieh dir { $count } Levels noch mal an
    }
    .text = Die Gründe stehen in der Liste. Öffne ein Level, um sein Budget oder seine Pars zu ändern.

guide-packs = Pakete
    .making = Ein Paket ist eine Folge von Levels. Wähle „Editor“, dann „{ draft-start-pack }“. Baue die Levels dort oder kopiere vorhandene hinein.
    .check = Im Hintergrund wird für jedes Level geprüft, ob es lösbar ist und drei Sterne möglich sind.
    .sharing = Gib es als einen Code oder eine Datei weiter. Es öffnet sich mit einer eigenen Seite, und jeder Sieg führt zum nächsten Level.

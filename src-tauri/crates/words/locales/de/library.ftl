title-pasted = Eingefügtes Level
title-shared = Geteiltes Level
title-of-town = { $title }: { $town }
title-example = Beispiel
title-daily = Tagesrätsel
title-lot = Parkplatz
title-easy = Leicht { $number }
title-medium = Mittel { $number }
title-hard = Schwer { $number }
title-expert = Experte { $number }
title-lot-of-size = Parkplatz { $rows }×{ $columns }
title-your-lot = Dein Parkplatz
title-draft = Entwurf
title-built-in-lot = { $tier } { $number }
title-new-puzzle = Neues Rätsel: { $tier }
title-lot-in-pack = { $name }, Parkplatz { $number }
title-new-lot = Neu: { $tier }
title-daily-lot = Tagesparkplatz { $date }

tier-learner = Fahrschüler
tier-commuter = Pendler
tier-cabbie = Taxifahrer
tier-valet = Parkprofi
tier-legend = Legende
tier-moves-from = { $least } Züge und mehr.
tier-moves = { $least } bis { $most } Züge.

slot-first-design = Plan 1
slot-first-attempt = Versuch 1
slot-lowest-cost = Geringste Kosten
slot-lowest-delay = Geringster Zeitverlust
slot-fewest-moves = Wenigste Züge
slot-highest-capacity = Höchste Kapazität
slot-win = { $cost }, { $delay } s
slot-designers = Vom Planer
slot-trimmed = { " " }(gekürzt)
slot-solution = Lösung
slot-shared-design = Geteilter Plan
slot-shared-solution = Geteilte Lösung

slot-missing = Es gibt nichts mit dem Namen „{ $name }“.
slot-record-not-kept = Womit dieser Rekord aufgestellt wurde, ist nicht gespeichert.
slot-name-empty = Der Name darf nicht leer sein.
slot-name-taken = Der Name „{ $name }“ ist schon vergeben.
slot-is-only-one = Der einzige Eintrag lässt sich nicht löschen.
design-gone = Diesen Plan gibt es nicht mehr.
draft-gone = Diesen Entwurf gibt es nicht mehr.
level-gone = Dieses Level gibt es nicht mehr.
lot-gone = Diesen Parkplatz gibt es nicht mehr.
lot-target-refused = „{ $name }“ kann nicht das Zielauto sein.
lot-not-in-pack = Parkplatz { $number } gibt es nicht: Die Nummern gehen von 1 bis { $last }.
import-too-late = Inzwischen ist ein anderes Level offen, deshalb wurde der Plan nicht importiert.
lot-unwinnable = Dieser Parkplatz ist unlösbar.
lot-search-limit = Die Suche hat ihr Limit erreicht. Vielleicht gibt es trotzdem eine Lösung.

save-unreadable = Die Datei lässt sich nicht lesen und bleibt unverändert: { $error }.
save-newer = Die Datei stammt von einer neueren Greenwave-Version und bleibt unverändert. Aktualisiere das Spiel, um sie zu nutzen. Was du in dieser Version machst, wird daneben gespeichert.
save-kept-aside = Die Datei ist beschädigt ({ $reason }) und wurde als { $file } beiseitegelegt. Deine anderen Spielstände sind nicht betroffen.
save-damaged = sie ist beschädigt ({ $reason })
save-locked = ein anderes laufendes Greenwave sperrt den Speicherordner
save-too-large = sie überschreitet das Limit von { $limit } MiB
save-not-a-file = das ist keine Datei

caption-budget = Budget { $budget }
caption-cost = Kosten { $cost }
caption-delay = Ø Zeitverlust { $delay } s
caption-arrived = { $arrived } von { $cars } am Ziel
caption-lot = Parkplatz
caption-moves = { $moves ->
        [one] Raus in { $moves } Zug
       *[other] Raus in { $moves } Zügen
    }
caption-vehicles = { $vehicles ->
        [one] { $vehicles } Fahrzeug
       *[other] { $vehicles } Fahrzeuge
    }

pack-untitled = Unbenanntes Paket
pack-lacks-levels = Ein Paket braucht mindestens ein Level.
pack-level-unfinished = Level { $number }, „{ $name }“, ist noch nicht fertig. { $lack }
pack-full = In ein Paket passen höchstens { $limit } Levels.
pack-cells-full = Die Raster eines Pakets haben zusammen höchstens { $limit } Felder.
pack-takes-no-lot = Das ist ein Parkplatz, und in ein Paket gehören nur Verkehrslevels.

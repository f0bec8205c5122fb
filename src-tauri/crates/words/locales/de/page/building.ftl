start-over = Neu anfangen
simulate = Simulieren
    .tip = Den Verkehr rollen lassen

hover-crawls = Über dieses Feld geht es nur im Schritttempo.
hover-filter = Nur für { $admitted } frei.
edit-refund = { $amount } zurück
edit-free = gratis
lesson-step = { $step }/{ $steps }

brief-heading = Auftrag
routes-heading = Routen · { $connected } von { $routes }
demand-cars =
    { $cars } { $cars ->
        [one] { $kind ->
            [lorry] Lkw
            [bus] Bus
            [ambulance] Krankenwagen
           *[car] Auto
        }
       *[other] { $kind ->
            [lorry] Lkw
            [bus] Busse
            [ambulance] Krankenwagen
           *[car] Autos
        }
    } in { $color }
vehicle-count =
    { $count } { $count ->
        [one] { $kind ->
            [lorry] Lkw
            [bus] Bus
            [ambulance] Krankenwagen
           *[car] Auto
        }
       *[other] { $kind ->
            [lorry] Lkw
            [bus] Busse
            [ambulance] Krankenwagen
            [mixed] Fahrzeuge
           *[car] Autos
        }
    }
demand-walkers = { $count } Fußgänger
demand-deadline = Höchstens { NUMBER($deadline, useGrouping: 0) } s Zeitverlust
deadline-reminder =
    Die { $kind ->
        [lorry] Lkw
        [bus] Busse
        [ambulance] Krankenwagen
       *[car] Autos
    } in { $color } dürfen je höchstens { NUMBER($deadline, useGrouping: 0) } s verlieren
demand-bus = Ihr Zeitverlust zählt zehnfach
demand-waves = in { $waves } Wellen
demand-interval = alle { NUMBER($interval, useGrouping: 0) } s
demand-late = alle { NUMBER($interval, useGrouping: 0) } s, ab { NUMBER($first, useGrouping: 0) } s
demand-single = nach { NUMBER($first, useGrouping: 0) } s
route-from =
    { $side ->
        [up] Von oben
        [right] Von rechts
        [down] Von unten
       *[left] Von links
    }
route-way =
    { $from ->
        [up] Von oben
        [right] Von rechts
        [down] Von unten
       *[left] Von links
    } { $to ->
        [up] nach oben
        [right] nach rechts
        [down] nach unten
        [left] nach links
       *[inside] zu Zeile { $row }, Spalte { $column }
    }
route-to =
    { $to ->
        [up] Nach oben
        [right] Nach rechts
        [down] Nach unten
        [left] Nach links
       *[inside] Zu Zeile { $row }, Spalte { $column }
    }
route-connected = verbunden
route-short = bricht ab
route-missing = keine Straße
list-rest = und { NUMBER($count, useGrouping: 0) } mehr
warnings-heading = Warnungen · { $count }

other-traffic = Was deinen Weg kreuzt
track-row = Züge in Zeile { $row }
track-column = Züge in Spalte { $column }
railway-timetable = alle { $every } s für { $closed } s gesperrt, ab { $first } s
walk-open = Weg frei
walk-cut = Straße im Weg
from-stage = Ab Stufe { $stage }
stage-of = Stufe { $stage } von { $stages }
stages-to-come = Kommt noch
stage-last = Das ist die letzte Stufe.
stage-grant = +{ $grant }
stage-back = Zurück
    .tip = Zum Plan, der die vorige Stufe gewonnen hat. Seine Straßen lassen sich dann wieder ändern
stage-next = Nächste Stufe
stage-grows = Die Stadt wächst
stage-roads-stay = Diese Straßen und Brücken bleiben ab jetzt.

hint = Tipp
    .tip = Erst wo, dann warum, dann was zu ändern ist. Ein Sieg mit Tipps wird markiert
show-solution = Lösung zeigen
    .tip = Einen Plan ansehen, der gewinnt. Ein Sieg, der darauf aufbaut, wird markiert
solution-warning = Das spielt eine ganze Lösung vor. Ein Sieg, der darauf aufbaut, wird mit „mit Hilfe“ markiert.
solution-confirm = Zeigen
hint-more = Mehr dazu
hint-for-design = Plan prüfen
hint-why = Warum?
hint-how = Zeig es mir
hint-take = Umsetzen
    .priced = Los · { $price }
looking-for-hint = Tipp wird gesucht…
looking-for-solution = Lösung wird gesucht…

signal = Ampelanlage
signal-close = Ampelanlage schließen
signal-add-phase = Neue Phase
signal-remove = Anlage abbauen
signal-setting-offset = Versatz
    .tip = Startet die Schaltung später. Entspricht er der Fahrzeit ab der letzten Ampel, gibt es eine grüne Welle.
signal-offset-field = Versatz
signal-setting-adaptive = Adaptiv
    .tip = Beendet eine Grünphase früher, wenn niemand kommt und jemand bei Rot wartet.
signal-cycle =
    { $adaptive ->
        [true] Ein Umlauf dauert samt Gelb bis zu { NUMBER($seconds, useGrouping: 0) } s.
       *[false] Ein Umlauf dauert samt Gelb { NUMBER($seconds, useGrouping: 0) } s.
    }
signal-bar-offset = Ziehe den Balken, um den Versatz zu ändern
signal-bar-green = Ziehe, um diese Grünphase zu ändern
timing-copy = Kopieren
    .tip = Kopiert die Schaltung. Öffne dann eine andere Ampelanlage und füge sie dort ein
timing-paste = Einfügen
    .tip = Übernimmt die kopierten Grünphasen. Der Versatz dieser Anlage bleibt.
phase-name = Phase { $number }
phase-length = Grünzeit von Phase { $number }
phase-light = Phase { $number }: Ampel { $letter }
phase-all-red = Alle rot
phase-remove = Phase { $number } entfernen

cell-contents = { $place }: { $contents }
cell-with-rules = { $description }. { $rules }
cell-free = frei
cell-outside = neben dem Raster
cell-entrance = Einfahrt für { $color }
cell-flag = Flagge für { $color }
cell-obstacle-tree = Baum
cell-obstacle-building = Gebäude
cell-obstacle-stone = Fels
cell-obstacle-water = Wasser
cell-obstacle-other = Hindernis
cell-road = Straße
cell-bridge = Brücke
cell-zebra = Zebrastreifen
cell-filter = Filter für { $admitted }
cell-railway = Gleis
cell-footpath = Fußweg
cell-walkers-from = Start der Fußgänger
cell-walkers-to = Ziel der Fußgänger
cell-arrow =
    { $way ->
        [up] Pfeil nach oben
        [right] Pfeil nach rechts
        [down] Pfeil nach unten
       *[left] Pfeil nach links
    }
cell-junction = Kreuzung
cell-crawl = Schritttempo
cell-approach = vor einer Kreuzung

tool-help-heading = Werkzeug: { $tool }

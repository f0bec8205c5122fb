## `.definite` is the nominative with its article. `.indefinite` is in the accusative.

piece-road = Straße
    .definite = die Straße
    .acc = die Straße
    .at = an der Straße
    .to = zur Straße
    .indefinite = eine Straße
    .plural = Straßen
piece-arrow = Pfeil
    .definite = der Pfeil
    .acc = den Pfeil
    .at = am Pfeil
    .to = zum Pfeil
    .indefinite = einen Pfeil
    .plural = Pfeile
piece-stop = Stoppschild
    .definite = das Stoppschild
    .acc = das Stoppschild
    .at = am Stoppschild
    .to = zum Stoppschild
    .indefinite = ein Stoppschild
    .plural = Stoppschilder
piece-yield = Vorfahrt-gewähren-Schild
    .definite = das Vorfahrt-gewähren-Schild
    .acc = das Vorfahrt-gewähren-Schild
    .at = am Vorfahrt-gewähren-Schild
    .to = zum Vorfahrt-gewähren-Schild
    .indefinite = ein Vorfahrt-gewähren-Schild
    .plural = Vorfahrt-gewähren-Schilder
piece-light = Ampel
    .definite = die Ampel
    .acc = die Ampel
    .at = an der Ampel
    .to = zur Ampel
    .indefinite = eine Ampel
    .plural = Ampeln
piece-bridge = Brücke
    .definite = die Brücke
    .acc = die Brücke
    .at = an der Brücke
    .to = zur Brücke
    .indefinite = eine Brücke
    .plural = Brücken
piece-filter = Filter
    .definite = der Filter
    .acc = den Filter
    .at = am Filter
    .to = zum Filter
    .indefinite = einen Filter
    .plural = Filter
piece-zebra = Zebrastreifen
    .definite = der Zebrastreifen
    .acc = den Zebrastreifen
    .at = am Zebrastreifen
    .to = zum Zebrastreifen
    .indefinite = einen Zebrastreifen
    .plural = Zebrastreifen

## `.ending` is that of an adjective after "ein".

vehicle-car = Auto
    .plural = Autos
    .ending = es
vehicle-lorry = Lkw
    .plural = Lkw
    .ending = er
vehicle-bus = Bus
    .plural = Busse
    .ending = er
vehicle-ambulance = Krankenwagen
    .plural = Krankenwagen
    .ending = er
flow-name =
    { FORM($color, "numbered") ->
        [yes] { FORM($kind, "plural") } in { $color }
       *[no] { FORM($color, "stem") }e { FORM($kind, "plural") }
    }
    .definite =
        { FORM($color, "numbered") ->
            [yes] die { FORM($kind, "plural") } in { $color }
           *[no] die { FORM($color, "stem") }en { FORM($kind, "plural") }
        }

filter-kind = { FORM($kind, "plural") }
filter-nobody = niemanden

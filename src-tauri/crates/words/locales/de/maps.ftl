map-too-large = die Karte überschreitet das Limit von { $limit } MiB; exportiere einen kleineren Ausschnitt
map-too-many-nodes = die Karte überschreitet das Limit von { $limit } Knoten; exportiere einen kleineren Ausschnitt
map-too-many-ways = die Karte überschreitet das Limit von { $limit } Linien und Relationen; exportiere einen kleineren Ausschnitt
map-too-many-parts = die Linien und Relationen der Karte überschreiten das Limit von insgesamt { $limit } Teilen; exportiere einen kleineren Ausschnitt
map-too-many-blocks = die Karte überschreitet das Limit von { $limit } Blöcken; exportiere einen kleineren Ausschnitt
map-unknown-format = das ist keine OpenStreetMap-Datei; exportiere den Ausschnitt als .osm (XML) oder .osm.pbf
map-packed = diese Datei ist gepackt; entpacke sie und öffne die .osm-Datei darin
map-damaged = die Karte ist beschädigt: { $cause }
map-damaged-block = die Karte ist in Block { $block } beschädigt: { $cause }
map-bad-member = eine Relation hat ein Mitglied unbekannter Art
map-cut-short = die Karte endet zu früh; lade sie noch einmal herunter
map-needs-feature = die Karte braucht die Funktion { $feature }, die das Spiel nicht hat; exportiere den heutigen Stand ohne Versionsgeschichte
map-attribute-missing = in <{ $element }> fehlt das Attribut "{ $name }"
map-attribute-bad = "{ $name }" muss eine Zahl sein, nicht { $found }
map-off-earth = Knoten { $id } liegt bei { $latitude } / { $longitude }, und das ist kein Ort auf der Erde
map-no-streets = die Karte hat keine Straßen für Autos; exportiere einen Ausschnitt mit einer Kreuzung
map-only-missing-nodes = den Straßen der Karte fehlen alle Knoten; exportiere die Linien zusammen mit ihren Knoten
map-missing-nodes =
    { $ways ->
        [one] 1 Linie verweist auf fehlende Knoten, die übersprungen werden; es ist Linie { $first }
       *[other] { $ways } Linien verweisen auf fehlende Knoten, die übersprungen werden; die erste ist Linie { $first }
    }
map-remark = der Server, von dem die Karte stammt, merkt an: { $text }
file-is-map = das ist eine OpenStreetMap-Datei; um ein Level daraus zu machen, öffne sie im Spiel oder starte: greenwave-cli import MAP -o LEVEL
map-frame-off-map = Keine Straße der Karte liegt nahe bei { $latitude } / { $longitude }. Ihre vollste Kreuzung ist bei { $busiest }.
map-frame-few-gates = Der Verkehr braucht einen Weg in den Rahmen und einen anderen hinaus. Schiebe den Rahmen auf eine durchgehende Straße.
map-frame-unwinnable = Für diesen Rahmen wurde kein Plan gefunden, der gewinnt. Verschiebe ihn ein wenig oder mach ihn größer.
map-name-junction = { $one } und { $other }
map-name-unknown = Ein echter Ort
map-brief-junction = Hier treffen sich { $one } und { $other }. Die Straßen sind weg, der Verkehr nicht.
map-brief-street = Schauplatz: { $one }. Die Straßen sind weg, der Verkehr nicht.
map-brief-unknown = Die Straßen dieses Ortes sind weg, der Verkehr nicht.
map-brief-left = Hier gilt Linksverkehr.
map-brief-free = Die alten Straßen scheinen blass durch; du musst ihnen nicht folgen.

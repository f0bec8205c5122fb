### German. This translation is model-made.
###
### The player is "du". Glossary:
### board Spielfeld · grid Raster · cell Feld · row Zeile · column Spalte · gate Tor · entrance Einfahrt · exit Ausfahrt
### road Straße · lane Spur · street (the shape) Zwei Spuren · junction Kreuzung · approach Zufahrt · flag Flagge
### stop sign Stoppschild · yield sign Vorfahrt-gewähren-Schild (the tool: Gewähren) · give way Vorfahrt gewähren
### light Ampel · signal Ampelanlage · timing Schaltung · a green Grünphase · cycle Umlauf · offset Versatz
### green wave grüne Welle · roundabout Kreisverkehr · zebra crossing Zebrastreifen · level crossing Bahnübergang
### lorry Lkw · ambulance Krankenwagen · walker Fußgänger · queue Schlange · bunch Pulk · a rush Ansturm
### design Plan · designer Planer · draft Entwurf · run Lauf · stage Stufe · pack Paket · hint Tipp · par Par
### delay Zeitverlust · deadline Zeitlimit · score Wertung · Rush hour Stoßzeit · landmark Bauwerk · label Beschriftung
### starter design Startplan · scenery Gelände · brief Auftrag
### lot Parkplatz · target Zielauto · move Zug · wall Mauer
###
### Forms: a message's value is the nominative, and `.acc` and `.dat` are cases. `.at`, `.from` and `.to` include
### their preposition, since it merges with the article (am, vom, zum).

language-name = Deutsch
decimal-point = { "," }

list-and = { ", " }
    .last = { " und " }
list-or = { ", " }
    .last = { " oder " }
list-commas = { ", " }
list-sentences = { " " }
list-thousands = { "." }

dollars = { $digits } $
negative-dollars = −{ $digits } $

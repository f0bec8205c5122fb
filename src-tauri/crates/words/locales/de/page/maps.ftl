import-title = Rahme deine Kreuzung ein
import-reading = { $file } wird gelesen…
import-making = Das Level wird entworfen…
import-failed = Es ist kein Level entstanden
import-map = Die Karte. Die Pfeiltasten verschieben den Rahmen, mit Umschalt ändern sie seine Größe, und E dreht ihn.
import-advice = Ziehe den Rahmen zum Verschieben, einen Punkt für die Größe und den Griff zum Drehen. Oder doppelklicke auf eine andere Kreuzung.
import-fit = Ganzen Rahmen zeigen
import-reset = Vollste Kreuzung
    .tip = Zurück zum ersten Rahmen
import-preview = So würde das Level aussehen
import-gates =
    { $entrances ->
        [one] 1 Einfahrt
       *[other] { $entrances } Einfahrten
    }, { $exits ->
        [one] 1 Ausfahrt
       *[other] { $exits } Ausfahrten
    } und { $routes ->
        [one] 1 Route
       *[other] { $routes } Routen
    } zu bauen.
import-left-out =
    { $streets ->
        [one] An 1 ruhigen Straße ist kein Platz für ein Tor.
       *[other] An { $streets } ruhigen Straßen ist kein Platz für Tore.
    }
import-no-junction = Mit einer Kreuzung wird es kniffliger.
import-columns = Spalten
import-rows = Zeilen
import-scale = Meter pro Feld
import-angle = Drehung in Grad
import-keep = Verkehr fährt
import-keep-left = Links
import-keep-right = Rechts
import-make = Level erstellen
    .tip = Verkehr, Budget und Pars festlegen und das Level im Editor öffnen
guide-page-maps = Karten
guide-map-export = Eine Karte besorgen
    .find = Öffne openstreetmap.org im Browser und suche deine Kreuzung.
    .export = Wähle oben „Export“. Zoome heran, bis nur wenige Häuserblocks zu sehen sind, und drücke den blauen Knopf „Export“. Das speichert die Datei map.osm.
    .open = Öffne diese Datei hier oder ziehe sie auf das Fenster. Eine .osm.pbf-Datei geht auch. Das Spiel selbst geht nie online.
guide-map-level = Von der Karte zum Level
    .ground = Gebäude, Wasser, Parks und Gleise werden zum Gelände. Die Straßen baust du selbst; sie scheinen blass durch das Spielfeld.
    .gates = Wo eine Straße den Rahmen kreuzt, kommen und gehen Autos. Größere Straßen mit mehr Spuren bringen mehr davon.
    .editor = Das Spiel findet Verkehr, Budget und Pars, die zu schaffen sind, und öffnet das Level im Editor. Dort kannst du es testen, ändern und speichern.
    .credit = Die Karten stammen von den Mitwirkenden von OpenStreetMap. Der Quellenhinweis bleibt im Level und auf seinen Bildern.
guide-on-map = Auf der Karte
control-move-frame = Rahmen verschieben
    .mouse = Ziehen
control-snap-frame = An eine Kreuzung anpassen
    .mouse = Dort doppelklicken
control-size-frame = Größe des Rahmens ändern
    .mouse = Punkt ziehen
control-turn-frame = Rahmen drehen
    .mouse = Griff ziehen
control-pan-map = Karte verschieben
    .mouse = Daneben ziehen
control-keep-side = Auf der anderen Seite fahren
    .mouse = Links oder Rechts
control-reset-frame = Zurück zur vollsten Kreuzung
control-make-level = Level erstellen
    .mouse = { import-make }

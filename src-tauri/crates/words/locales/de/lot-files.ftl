lot-no-level = kein Level gefunden: Erwartet wird JSON, ein gerahmter Parkplatz, Brettzeilen oder eine CSV-Tabelle mit Autos
lot-hopeless = kein Fahrzeug, das die Ausfahrt nutzen darf, steht in einer Linie mit ihr, der Parkplatz ist also unlösbar
lot-unknown-layout = das sieht nach einer Fahrzeugliste in einem unbekannten Format aus. Gelesen werden: eine CSV-Tabelle mit der Kopfzeile car,orientation,col,row,length und ab 1 gezählten Feldern; JSON wie { "{" }"R": [2, [3, 0], 1]{ "}" }; ein Brett mit einem Buchstaben in jedem Feld eines Fahrzeugs; ein gerahmter Parkplatz; und Greenwaves eigene Parkplatzdatei
lot-line-ignored = { $text } wird ignoriert
lot-name-cut = "name" wird auf das Limit von { $limit } Zeichen gekürzt

lot-other-format = diese Version liest Format { $known }, nicht { $found }
json-a-lot-file = eine Parkplatzdatei
json-the-lot = der Parkplatz
json-a-wall = eine Mauer
json-the-exit = die Ausfahrt
json-a-vehicle = ein Fahrzeug

json-a-car-config = eine Autokonfiguration
car-misshapen = Auto { $name } muss die Form [Länge, [Zeile, Spalte], Ausrichtung] haben
car-not-a-list = { $name } wird übersprungen: Ein Auto hat die Form [Länge, [Zeile, Spalte], Ausrichtung]
car-skipped = Auto { $name } wird übersprungen: { $why }
car-length = seine Länge ist { $found }, muss aber 2, 3 oder 4 sein
car-orientation = seine Ausrichtung ist { $found }, muss aber 0 (senkrecht) oder 1 (waagerecht) sein
car-off-lot = [{ $row }, { $column }] liegt außerhalb des Parkplatzes, dessen Zeilen und Spalten von 0 bis 6 gehen

board-one-cell = Fahrzeug { $letter } belegt nur ein Feld, braucht aber mindestens zwei; eine Mauer ist ein kleines x
board-not-straight = Fahrzeug { $letter } ist keine gerade, lückenlose Reihe von Feldern
board-row-width = diese Zeile hat { $count } Felder, die anderen haben aber { $width }
board-unknown-character = { $found } hat auf einem Brett keine Bedeutung: Nimm einen Buchstaben für ein Fahrzeug, o oder . für ein leeres Feld und x für eine Mauer
board-o-is-empty = "o" wird wie die Punkte als leeres Feld gelesen, nicht als Fahrzeug
board-x-is-vehicle = "x" wird als Fahrzeug gelesen, nicht als Mauer, weil alle Fahrzeuge Kleinbuchstaben haben
board-no-target = das Brett hat kein Zielauto: Markiere es mit A, X oder r oder gib es mit --target an
board-title = { $text } wird als Titel gelesen, nicht als Felder
board-not-square = dieses Brett hat { $count } Felder, eine Brettzeile braucht aber eine Quadratzahl wie 36 oder ein / zwischen den Reihen

course-no-target = dieses Brett braucht ein Zielauto P und außerhalb genau ein K als Ausfahrt
course-size = als Größe ist { $given_rows }×{ $given_columns } angegeben, das Brett misst aber { $rows }×{ $columns }
course-count = die Anzahl { $text } wird ignoriert: Außer dem Zielauto hat das Brett { $others }
course-exit = die Ausfahrt K muss direkt außerhalb des Bretts stehen, am Ende einer Zeile oder Spalte

frame-too-short = ein gerahmter Parkplatz braucht samt Rand mindestens 4 Zeilen, nicht { $count }
frame-line-width = der Rand muss ein Rechteck sein: Diese Zeile hat die Breite { $length }, nicht { $width }
frame-no-room = innerhalb des Rands ist kein Platz
frame-second-exit = das ist eine zweite Ausfahrt, ein Parkplatz hat aber nur eine
frame-no-exit = der Parkplatz hat keine Ausfahrt: Setze ein X in den Rand
frame-side-missing = der Rand ist kein Rechteck: Die { $side ->
        [top] obere
       *[bottom] untere
    } Seite fehlt
frame-exit-in-corner = die Ausfahrt darf nicht in einer Ecke liegen
frame-unknown-in-border = { $found } steht im Rand, der nur aus + - | und X besteht
frame-unknown-inside = { $found } hat innerhalb des Rands keine Bedeutung: Nimm c C t T a A b B für ein Fahrzeug, + für eine Mauer oder ein Leerzeichen
frame-several-in-line = mehrere Fahrzeuge stehen in einer Linie mit der Ausfahrt ({ $names }): Markiere das Zielauto mit a oder A (Auto) bzw. b oder B (Lkw) oder gib es mit --target an

csv-no-heading = es gibt keine Kopfzeile, deshalb werden die Spalten als car,orientation,col,row,length gelesen
csv-too-many-cars = es sind mehr Autos, als in das Limit von { $limit }×{ $limit } passen
csv-no-target = die Tabelle hat kein Zielauto: Nenne es X oder gib es mit --target an
csv-column-twice = zwei Spalten heißen { $heading }
csv-unknown-column = die unbekannte Spalte { $heading } wird ignoriert
csv-misspelt-column = die unbekannte Spalte { $heading } wird ignoriert; meinst du "{ $known }"?
csv-column-missing = die Tabelle braucht eine Spalte "{ $name }": Gelesen wird das Format car,orientation,col,row,length
csv-field-missing = in dieser Zeile fehlt "{ $heading }"
csv-orientation = die Ausrichtung muss H oder V sein, nicht { $found }
csv-number = "{ $heading }" muss eine ganze Zahl von { $least } bis zum Limit von { $limit } sein, nicht { $found }
csv-name-not-square = das { $rows }x{ $columns } im Dateinamen wird ignoriert, weil ein CSV-Parkplatz quadratisch ist
csv-name-size = laut Dateiname: { $flaw }

target-missing = es gibt kein Fahrzeug { $wanted }, das Zielauto sein könnte: Auf dem Parkplatz stehen { $names }
target-kept = dieses Brett behält sein eigenes Zielauto, denn { $why }
target-vertical = { $subject } ist das Zielauto und muss deshalb waagerecht stehen: Die Ausfahrt ist rechts
target-out-of-line = { $subject } ist das Zielauto und muss deshalb in einer Linie mit der Ausfahrt stehen
target-vehicle = Fahrzeug { $name }
board-likewise = { $remark } (ebenso auf { $count ->
        [one] { $count } weiteren Brett
       *[other] { $count } weiteren Brettern
    })
target-guessed = { $letter } gilt als Zielauto, denn { $reason }. Für ein anderes klicke im Spiel auf „{ -target-button }“ oder hänge --target NAME an den Befehl an
target-guessed-over-rival = { $letter } gilt als Zielauto, denn { $reason }. Es könnte aber auch { $rival } gemeint sein. Für ein anderes klicke im Spiel auf „{ -target-button }“ oder hänge --target { $rival } an den Befehl an
target-because-cards = auf den Karten aus dem Handel heißt das rote Auto X
target-because-red = { $letter } steht für das rote Auto
target-because-primary = P steht für das primäre Fahrzeug
target-because-usual = das Zielauto eines Bretts heißt meist A
target-because-row = es trägt den Buchstaben eines Zielautos und steht in der üblichen Zeile der Ausfahrt
target-because-database = so ist es bei Datenbankzeilen und bei Zeilen mit o für leere Felder üblich

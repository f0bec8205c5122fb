move-no-vehicle = dieses Fahrzeug gibt es nicht
move-no-distance = ein Zug muss mindestens ein Feld weit gehen
move-already-won = der Parkplatz ist schon gelöst
move-blocked-by-vehicle = { $vehicle } wird von { $other } blockiert
move-blocked-by-wall = { $vehicle } wird von einer Mauer blockiert
move-blocked-by-border = { $vehicle } wird vom Rand blockiert
move-not-target = { $vehicle } darf nicht durch die Ausfahrt: Es ist nicht das Zielauto

halt-positions = die Suche hat ihr Limit an Stellungen erreicht
halt-memory = die Suche hat ihr Speicherlimit erreicht
halt-stopped = die Suche wurde abgebrochen

flaw-size = der Parkplatz misst { $rows }×{ $columns }; erlaubt ist 1×1 bis zum Limit von { $limit }×{ $limit }
flaw-exit-outside = die Ausfahrt liegt nicht am Rand des Parkplatzes ({ $rows }×{ $columns })
flaw-wall-outside = eine Mauer steht außerhalb des Parkplatzes ({ $rows }×{ $columns })
flaw-name = { $name } geht nicht als Fahrzeugname: Nimm 1 bis { $limit } Zeichen und kein Komma
flaw-name-taken = es gibt schon ein Fahrzeug namens { $name }
flaw-length = { $name } hat die Länge { $length }, ein Fahrzeug ist aber 2 bis { $limit } Felder lang
flaw-outside = { $name } ragt über den Rand des Parkplatzes ({ $rows }×{ $columns })
flaw-on-wall = { $name } überschneidet sich mit einer Mauer
flaw-overlap = { $name } überschneidet sich mit { $other }
harder-unwinnable = Nur ein lösbarer Parkplatz lässt sich schwerer machen.
harder-too-large = Dieser Parkplatz hat zu viele Stellungen, um ihn schwerer zu machen. Ein kleinerer oder vollerer hat weniger.
harder-none-found = Es wurde kein ähnlicher, schwererer Parkplatz gefunden. Versuche es noch einmal oder ändere erst ein paar Fahrzeuge.

menu-back = Zurück zum Level
menu-back-to-title = Zurück zum Titel
menu-title = Titelbildschirm
    .tip = Zum Titelbildschirm
menu-campaign = Kampagne
menu-generated = Täglich & endlos
menu-lots = Parkplätze
endless-back = Zurück
endless-next = Weiter
endless-skip = Auslassen
menu-open-file = Datei öffnen…
menu-open-map = Karte öffnen…
    .tip = Mach aus einem OpenStreetMap-Export ein Level mit einem echten Ort. Die Hilfe erklärt, wie du ihn bekommst
menu-paste = Code einfügen…
menu-yours = Deine Levels
menu-yours-summary = Baue ein eigenes Level oder spiele eins, das dir jemand geschickt hat.
menu-daily = Tagesrätsel
menu-daily-summary = Jeden Tag eine neue Stadt, für alle dieselbe. Von Montag bis Sonntag wird es schwerer.
menu-daily-lot = Tagesparkplatz
menu-daily-lot-summary = Jeden Tag ein neuer Parkplatz, für alle derselbe: von 9 Zügen am Montag bis 30 am Sonntag.
menu-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
menu-endless = Endlosspiel
menu-endless-summary = Stadt um Stadt, so schwer du willst. In jeder sind alle drei Sterne drin.
menu-made = Deine neuen Rätsel
menu-made-short = Neue Rätsel
menu-made-count = { $count } gespeichert
menu-made-summary = Das neueste steht vorn. Alle sind so, wie du sie verlassen hast.
menu-drafts = Entwürfe
menu-drafts-summary = Jeder wird laufend gespeichert, ob fertig oder nicht.
menu-example = Beispiel
menu-example-summary = Eine kleine Stadt zum Spielen – oder zum Umbauen im Editor, bis sie deine ist.
lots-solved = { $solved } von { $lots } gelöst
menu-new-lot = Neues Rätsel
    .tip = Einen neuen Parkplatz der Klasse „{ $tier }“ erzeugen
menu-recent = Levels und Pakete
menu-recent-summary = Die Dateien und Codes, die du geöffnet hast, die neuesten zuerst.
recent-unreadable = Nicht lesbar
recent-pasted = Eingefügt
recent-forget = { $title } entfernen
    .tip = Aus dieser Liste entfernen

campaign-view-map = Karte
campaign-view-list = Liste
map-close-chapter = Kapitel schließen
map-next = Als Nächstes: { $level }

card-playing = Aktuell
card-up-next = Nächstes
card-hard = Schwer
    .tip = Freiwillig und ohne Erklärungen
card-best = Rekord { $best } · Par { $par }
star-tally = { $earned } / { $offered }
day-name =
    { $ago ->
        [0] Heute
        [1] Gestern
       *[other] { DATETIME($date, weekday: "long") }
    }
day-lot = Platz: { $day }
calendar-month = { DATETIME($date, month: "short") }

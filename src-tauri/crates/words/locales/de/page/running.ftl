run-leave = Weiterbauen
    .tip = Dein Plan bleibt erhalten
run-working = Lauf wird berechnet…
solution-banner = So kann man gewinnen
solution-note = Diese Lösung hat das Spiel gefunden. Dein eigener Plan wartet unverändert auf dich.
solution-note-editor = Diese Lösung hat das Spiel gefunden. Du kannst sie in ein Testspiel übernehmen und dort ändern.
solution-adopt = Plan übernehmen
    .tip = Deiner bleibt bei deinen Plänen
run-arrived = { NUMBER($arrived, useGrouping: 0) } von { NUMBER($cars, useGrouping: 0) } am Ziel
run-traffic = Verkehr
heat-map = Staukarte
    .tip = Zeigen, wo Zeit verloren ging
heat-none = Nirgends ging Zeit verloren.
heat-worst = Im rötesten Feld hat der Verkehr { $time } verloren.

playback-pause = Pause
playback-play = Abspielen
playback-replay = Noch mal
playback-speed = { $speed }×
    .tip = Tempo
play-or-pause = Abspielen oder anhalten
step-back = Schritt zurück
step-on = Schritt vor
skip-to-result = Zum Ergebnis
    .tip = Ans Ende springen
timeline = Zeitleiste

banner-won = Gewonnen! { $cost }, in { $time }
banner-lost-no-route = Verloren. Kein Durchkommen!
banner-lost-gridlock = Verloren. Festgefahren!
banner-lost-congestion = Verloren. Stau!
banner-lost-deadline = Verloren. Zu spät!
banner-lost-walker = Verloren. Fußgänger sitzen fest!
banner-stage-won = Stufe { $stage } von { $stages } geschafft!
result-cost = Kosten
result-time = Zeit
result-mean-delay = Ø Zeitverlust
result-worst-delay = Max. Zeitverlust
result-cars-per-minute = Autos pro Minute
rate = { NUMBER($rate, minimumFractionDigits: 1, useGrouping: 0) }
longest-queue =
    { $cars ->
        [one] Längste Schlange dort: { $cars } Auto, bei { $time }.
       *[other] Längste Schlange dort: { $cars } Autos, bei { $time }.
    }
go-to-moment = Zu diesem Moment
figures-heading = Zahlen und Schlangen
figures-partial = Nur bis zum Moment der Niederlage
figures-now = Jetzt
figures-last-win = Letzter Sieg
queues = Schlangen
queues-chart = Wartende Autos im Zeitverlauf
queues-before = gestrichelt: letzter Lauf
queues-longest =
    { $cars ->
        [0] keine
        [one] bis zu { $cars } Auto
       *[other] bis zu { $cars } Autos
    }

inspect-invitation = Klicke auf ein Auto { $carKeys } oder eine Kreuzung { $junctionKeys }, um zu sehen, woran es hakt.
inspect-car =
    { $kind ->
        [lorry] Dieser Lkw
        [bus] Dieser Bus
        [ambulance] Dieser Krankenwagen
       *[car] Dieses Auto
    }
inspect-car-absent = Ist gerade nicht unterwegs.
inspect-junction = Diese Kreuzung
inspect-car-delay = Hat bisher { $time } verloren.
inspect-junction-delay = Im ganzen Lauf verliert der Verkehr hier und auf den Feldern direkt davor { $time }.
inspect-ways = Zufahrten: { $ways }.
inspect-ways-unsigned = { $count } ohne Schild

car-of-color =
    { FORM($color, "numbered") ->
        [yes] ein { $kind } in { $color }
       *[no] ein { FORM($color, "stem") }{ FORM($kind, "ending") } { $kind }
    }
    .dat =
        { FORM($color, "numbered") ->
            [yes] einem { $kind } in { $color }
           *[no] einem { FORM($color, "stem") }en { $kind }
        }
wait-none = Fährt.
wait-queue = Steht hinter { FORM($car, "dat") }.
wait-crossing = Wartet, bis { $car } den Weg frei macht.
wait-no-room = Hält die Kreuzung frei: { CAPITALIZED($car) } lässt dahinter keinen Platz.
wait-give-way = Gewährt { FORM($car, "dat") } Vorfahrt.
wait-turn = Ist noch nicht dran: { CAPITALIZED($car) } fährt zuerst.
wait-let-in = Lässt { FORM($car, "dat") } nach langem Warten den Vortritt.
wait-light = Wartet auf Grün.
wait-reaction = Fährt gleich an.
wait-look = Hält an und schaut.
wait-train = Wartet, bis der Zug durch ist.
wait-walkers = Lässt Fußgänger über die Straße.
wait-dead-end = Sitzt fest: Diese Straße führt nicht zur richtigen Flagge.

route-broken = { CAPITALIZED(FORM($cars, "definite")) } kommen nicht zu ihrer Flagge: { CAPITALIZED($reason) }.
route-no-road = { FORM($end, "at") } beginnt keine Straße
route-ends = ihre Straße endet { FORM($end, "at") }
route-wrong-way = der Pfeil { FORM($end, "at") } zeigt ihnen entgegen
route-wrong-exit = { FORM($end, "at") } führt ihre Straße zur Flagge einer anderen Farbe
route-circle = ihre Straße führt { FORM($end, "at") } im Kreis
route-barred = der Filter { FORM($filter, "at") } sperrt sie aus
route-misses-bend = { FORM($end, "at") } fehlt ein Pfeil zum Abbiegen

loss-wait = { CAPITALIZED($car) } hat { FORM($entrance, "at") } über 10 Sekunden auf die Einfahrt gewartet.
loss-standstill = Der Verkehr steht, und kein Auto wird sich je wieder bewegen.
loss-deadline = { CAPITALIZED($car) } hat mehr als die erlaubten { $seconds } s verloren.
loss-cut-off = Für einen Fußgänger gab es keinen Weg.
loss-kerb = Ein Fußgänger hat über { $seconds } Sekunden am Straßenrand gewartet.
loss-time-limit = Nach dem Limit von 24 Stunden waren immer noch Autos unterwegs.

cause-too-late = Das Auto in { $color }, das bei { $clock } an der Reihe ist, startet zu spät, um noch anzukommen.
cause-demand = An dieser Einfahrt kommen mehr Autos an, als eine Spur schafft, selbst auf freier, gerader Strecke.
cause-unknown = Die Ursache ist unklar: Es kommen fast so viele Autos, wie eine Spur schafft, und keine einzelne Stelle hat sie aufgehalten.
cause-head-on = Zwei Autos stehen sich { FORM($place, "at") } gegenüber, und keins kommt vorbei.
cause-ring = { $count } Autos blockieren sich rund um { FORM($place, "acc") } gegenseitig: Jedes wartet auf das nächste.
cause-never-green = Die Ampel { FORM($place, "at") } wird nie grün.
cause-elsewhere = Der Verkehr hatte sich schon woanders endgültig festgefahren.
cause-divided = Die Ursache ist nicht eindeutig: Etwa { $share } % der Wartezeit gehen auf { FORM($place, "acc") } zurück und { $other_share } % auf { FORM($other, "acc") }.
cause-too-slow = { CAPITALIZED($place) } hat die Autos zu langsam durchgelassen.
cause-queue-to-entrance = { CAPITALIZED($place) } hat die Autos zu langsam durchgelassen, und die Schlange reichte bis zur Einfahrt.
cause-crawling = Die meiste Zeit verloren sie dort im Schritttempo.
cause-red-light = Die meiste Zeit verloren sie dort beim Warten auf Grün.
cause-giving-way = Die meiste Zeit verloren sie dort, weil andere Vorfahrt hatten.
cause-taking-turns = Die meiste Zeit verloren sie dort, bis sie an der Reihe waren.
cause-halting = Die meiste Zeit verloren sie dort beim Anhalten und Schauen.
cause-train = Die meiste Zeit verloren sie dort beim Warten auf Züge.
cause-walkers = Die meiste Zeit verloren sie dort beim Warten auf Fußgänger.
cause-held-up-flow = { CAPITALIZED($place) } hat { FORM($cars, "definite") } aufgehalten.
cause-cut-off = Die Straße { FORM($cell, "at") } schneidet den Fußgängern, die { FORM($from, "from") } kommen, den Weg ab.
cause-no-walkers-phase = Die Ampeln vor dem Zebrastreifen { FORM($cell, "at") } gaben den Fußgängern nicht rechtzeitig eine Phase, oder sie endete, bevor das letzte Auto durch war.
cause-zebra-never-clear = Der Zebrastreifen { FORM($cell, "at") } war nie frei von Autos.
cause-sheer-number = die schiere Menge an Autos

remedy-schedule = Das Level muss seine Autos früher losschicken.
remedy-demand = Das Level braucht größere Abstände zwischen seinen Autos.
remedy-unknown = Gib ihnen eine Straße, auf der sie nie bremsen müssen.
remedy-never-green = Gib ihr eine Grünphase oder entferne sie.
remedy-head-on = Jede Richtung braucht eine eigene Spur, also baue eine zweite. Autos nehmen den kürzesten Weg, den die Pfeile erlauben. Mach die erste darum zur Einbahnstraße: Wähle „{ -arrow-tool }“ und ziehe sie entlang.
remedy-bridge = Mit einer Brücke kämen sich die beiden Straßen nie in die Quere.
remedy-wrong-way = Drehe die Pfeile um: Wähle „{ -arrow-tool }“ und ziehe in Fahrtrichtung.
remedy-bend = Eine Kurve braucht einen Pfeil. Ziehe die Straße entlang bis auf die Flagge, dann bekommt sie ihre Pfeile.
remedy-dead-end = Von dort geht es nicht weiter. Lösche die Sackgasse und biege früher ab.
remedy-no-road = Ziehe von dort eine Straße bis auf die Flagge.
remedy-control-ring = Ein Schild oder eine Ampel an einer beliebigen Zufahrt hält die Kreuzung frei und verhindert, dass ein Kreisverkehr vollläuft. Auch mehr Platz hilft.
remedy-ring = Lass mehr Platz zwischen den Kreuzungen oder trenne die Ströme.
remedy-idle-sign = Das Schild steht an keiner Zufahrt zu einer Kreuzung. Entferne es.
remedy-turners-or-light = Wer warten muss, hält alle hinter sich auf. Gib den Abbiegern eine eigene Spur oder dieser Straße eine eigene Grünphase.
remedy-turners = Wer warten muss, hält alle hinter sich auf. Gib den Abbiegern eine eigene Spur.
remedy-unsigned-crossing = Dort kreuzen sich zwei Straßen ohne Schild, also schleichen alle. Gib der ruhigeren ein Schild.
remedy-priority = Diese Straße hat Vorfahrt, aber der Querverkehr kostet sie Zeit. Trenne die Ströme.
remedy-uncontrolled = Ohne Schilder oder Ampeln geht es nur im Schritttempo. Regle die Kreuzung oder trenne die Ströme.
remedy-no-controls = Wo sich Straßen treffen, geht es nur im Schritttempo. Trenne den stärksten Strom von den anderen oder gib seiner Schlange mehr Straße zum Warten.
remedy-few-gaps-or-yield = Die vollere Straße lässt zu wenige Lücken. Gib dieser Schlange mehr Straße zum Warten oder kreuze die Spuren einzeln. Ein Vorfahrt-gewähren-Schild kommt mit kürzeren Lücken aus als { FORM($sign, "indefinite") }.
remedy-few-gaps = Die vollere Straße lässt zu wenige Lücken. Gib dieser Schlange mehr Straße zum Warten, kreuze die Spuren einzeln oder lass die andere Straße warten.
remedy-stop-or-light = { CAPITALIZED(FORM($sign, "at")) } hält jedes Auto. Volle Straßen brauchen Vorfahrt oder eine Ampel.
remedy-stop = { CAPITALIZED(FORM($sign, "at")) } hält jedes Auto. Lass es auf der vollsten Straße weg.
remedy-yield-or-light = Wer Vorfahrt gewährt, braucht Lücken. Versuche es mit einer Ampel, mit mehr Straße für diese Schlange oder mit dem Schild auf der anderen Straße.
remedy-yield = Wer Vorfahrt gewährt, braucht Lücken. Stelle das Schild an die andere Straße, gib dieser Schlange mehr Straße zum Warten oder trenne die Ströme.
remedy-turners-at-light = Abbieger warten auf den Gegenverkehr und blockieren ihre Spur. Gib ihnen eine eigene Spur oder Phase.
remedy-crossing-greens = Diese Ampel ist gleichzeitig mit dem Querverkehr grün, also halten die Autos und wechseln sich ab. Gib jeder Richtung eine eigene Phase.
remedy-short-greens = Jedes Umschalten kostet Zeit, deshalb schaffen kurze Grünphasen nur wenige Autos. Verlängere sie.
remedy-offsets = Stelle den Versatz so ein, dass es grün wird, wenn die Autos ankommen, oder gib dieser Zufahrt mehr Grünzeit.
remedy-more-green = Gib dieser Zufahrt mehr Grünzeit, damit sie kürzer Rot hat.
remedy-fork = Wenn es sich auch auf den anderen Straßen staut, teile sie vor der Ampel, damit zwei Farben nebeneinander kreuzen.
remedy-barred = Lass sie durch den Filter oder baue ihnen einen Weg außen herum.
remedy-long-vehicles = Ein Lkw oder Bus braucht zwei Felder zwischen den Kreuzungen.
remedy-lorries = Lkw fahren langsam an, deshalb kostet bei ihnen jeder Halt mehr.
remedy-deadline = Sorge für einen Weg, der immer frei ist: die Vorfahrtstraße oder eine Spur ohne Schlange.
remedy-deadline-green = Oder schalte die Ampel so, dass sie bei der Ankunft grün ist.
remedy-deadline-train = Lass das Fahrzeug den Bahnübergang zwischen zwei Zügen erreichen, auf einer Spur ohne Schlange.
remedy-siren = Eine adaptive Ampel schaltet für Krankenwagen auf Grün.
remedy-train = Eine Schlange braucht Platz: Baue mehr Straße zwischen Einfahrt und Bahnübergang oder gib jeder Farbe einen eigenen Übergang.
remedy-railway-bridge = Eine Brücke führt die Straße über die Gleise.
remedy-zebra = Fußgänger überqueren Straßen nur am Zebrastreifen. Lege einen an oder lass ihnen einen Weg außen herum.
remedy-way-round = Fußgänger überqueren keine Straßen. Lass ihnen einen Weg außen herum.
remedy-walkers-phase = Gib der Anlage eine Phase, in der diese Ampeln rot sind, und halte den Umlauf kurz.
remedy-move-zebra = Lass die Fußgänger dort queren, wo weniger Autos fahren oder eine Schlange Platz hat.
remedy-light-at-zebra = Mit einer Ampel direkt vor dem Zebrastreifen gehen sie in Gruppen hinüber.

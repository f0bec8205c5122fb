title-tagline = Bauen. Schalten. Rollen lassen.
title-play = Spielen
title-continue = Weiterspielen
title-map = Karte

ending = Das Finale
ending-see = Finale ansehen
ending-heading = Grün, so weit das Auge reicht
ending-complete = Mit einer einzigen Straße fing es an: „{ $first }“. Heute fahren die Busse pünktlich, die Kinder kommen gut von der Schule heim, und ganz { $last } rollt dahin, ohne zu fragen, wem das zu verdanken ist. Dir. Danke fürs Spielen!
ending-partial = { $last } ist um deine Straßen herum gewachsen und rollt dahin, ohne zu fragen, wem das zu verdanken ist. Dir. Auf dem Weg zurück zu „{ $first }“ liegen noch Orte, die deine Hilfe brauchen können. Danke fürs Spielen!
ending-of = von { $offered }
ending-levels = Levels
ending-stars = Sterne
ending-hard-levels = Schwere Levels
ending-skipped =
    { $levels ->
        [one] Gewinne das ausgelassene Level
       *[other] Gewinne die { $levels } ausgelassenen Levels
    }
ending-unfinished =
    { $levels ->
        [one] Hol die letzten Sterne in einem Level
       *[other] Hol weitere Sterne in { $levels } Levels
    }
ending-hard =
    { $levels ->
        [one] Wage dich an das letzte schwere Level
       *[other] Wage dich an { $levels } schwere Levels
    }
ending-daily = Spiele jeden Tag eine neue Stadt
ending-editor = Baue deine eigene Stadt
ending-close = Zurück zur Karte
ending-credits = Greenwave ist freie Software des Greenwave-Entwicklerteams unter der MIT-Lizenz, gebaut mit Rust, Tauri und Phaser. Die Schriften Nunito (Nunito Project Authors) und Noto Sans CJK (Adobe) stehen unter der SIL Open Font License 1.1.

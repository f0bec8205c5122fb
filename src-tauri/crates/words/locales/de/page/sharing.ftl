share = Teilen
    .tip = Codes, Bilder und Plandateien
share-level = Levelcode kopieren
share-with-design = Mit meinem Plan kopieren
share-with-solution = Mit meiner Lösung kopieren
share-paste = Code einfügen
share-picture = Bild speichern
share-run = Lauf speichern
share-own-solution = Meine Lösung speichern
share-any-solution = Eine Lösung speichern
share-export = Plan exportieren
share-import = Plan importieren
share-with-win = Mit der Lösung kopieren
share-win = Lauf der Lösung speichern
share-once-found = sobald gefunden
share-once-won = nach Sieg
gif-making = Das GIF wird erstellt
gif-saved = Das GIF ist als „{ $file }“ gespeichert.
picture-saved = Das Bild ist als „{ $file }“ gespeichert.
design-saved = Der Plan ist als „{ $file }“ gespeichert.

code-field = Levelcode
code-copied = Der Code ist kopiert. Wer Greenwave hat, kann ihn einfügen.
code-copy = Diesen Code kopieren
code-copy-advice = Die Zwischenablage ist von hier nicht erreichbar. Drücke Strg+C.
code-paste = Code einfügen
code-paste-advice = Klicke mit rechts ins Textfeld und wähle „Einfügen“ oder drücke Strg+V. Es geht auch die ganze Nachricht, in der der Code kam, oder der Text einer Leveldatei.
code-open = Öffnen
code-unusable = Dieser Code lässt sich nicht öffnen

offer-traffic =
    { $isShared ->
        [true] Diesem Level liegt ein fremder Plan bei
       *[false] Diesem Level liegt ein Plan bei
    }
    .where =
        { $isShared ->
            [true] Du findest ihn als „{ $name }“ bei deinen Plänen. So, wie er ist, bringt er dir weder Sterne noch Rekorde.
           *[false] Denselben hast du schon als „{ $name }“ bei deinen Plänen.
        }
    .show = Plan zeigen
offer-parking =
    { $isShared ->
        [true] Diesem Level liegt eine fremde Lösung bei
       *[false] Diesem Level liegt eine Lösung bei
    }
    .where =
        { $isShared ->
            [true] Du findest sie als „{ $name }“ bei deinen Versuchen. So, wie sie ist, bringt sie dir weder Sterne noch Rekorde.
           *[false] Dieselbe hast du schon als „{ $name }“ bei deinen Versuchen.
        }
    .show = Lösung zeigen
offered-decline = Selbst versuchen
offered-moves = „Wiederholen“ spielt die Züge einzeln ab.
offered-working = Sein Lauf wird berechnet…
offered-wins = Er gewinnt für { $cost }, bei einem mittleren Zeitverlust von { $delay }.
offered-loses = Er verliert. { $why }

reload-offer = Die Datei dieses Levels hat sich geändert.
reload = Neu laden
reload-decline = Bei dieser Version bleiben

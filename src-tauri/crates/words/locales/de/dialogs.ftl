dialog-open-level = Level öffnen
dialog-import-design = Plan importieren
dialog-export-design = Plan exportieren
dialog-save-level = Level speichern
dialog-save-pack = Paket speichern
dialog-save-png = PNG speichern
dialog-save-gif = GIF speichern

filter-levels = Levels und Parkplätze
filter-openable = Levels, Parkplätze und Karten
filter-lots = Parkplätze
filter-designs = Pläne
filter-png = PNG-Bilder
filter-gif = GIF-Bilder
filter-all = Alle Dateien

replace-title = Datei ersetzen?
replace-text = Es gibt schon eine Datei namens „{ $name }“. Ihr Inhalt geht verloren.
replace-yes = Ersetzen
replace-no = Anderen Namen wählen
unsaved-title = Schließen, ohne zu speichern?
unsaved-text =
    Deine letzten Änderungen sind nicht gespeichert, weil sich der Speicherordner nicht beschreiben lässt. Wenn du Greenwave jetzt schließt, gehen sie verloren.

    Solange das Spiel offen ist, versucht es das weiter. Du kannst also Platz auf dem Laufwerk schaffen oder deine Arbeit auf ein anderes exportieren.
unsaved-yes = Trotzdem schließen
unsaved-no = Offen lassen

failure-bug = In Greenwave ist ein Fehler aufgetreten: { $cause }
failure-closing = Greenwave muss beendet werden: { $cause }
failure-starting = Greenwave konnte nicht starten: { $cause }
failure-title = Greenwave wurde beendet
failure-work-saved = Deine Arbeit ist gespeichert.
failure-work-unsaved = Deine letzten Änderungen sind nicht gespeichert, weil sich der Speicherordner nicht beschreiben lässt.
failure-log = Einzelheiten stehen im Protokoll: { $path }
recovery-title = Etwas ist schiefgegangen
recovery-text = Greenwave kann das Spiel nicht anzeigen: { $cause }.
recovery-advice = Falls es am Grafiktreiber liegt, hilft vielleicht das: Beende das Spiel und starte es mit „greenwave --renderer canvas“.
recovery-retry = Erneut versuchen
recovery-close = Spiel beenden

failure-unanswered = Eine Anfrage blieb unbeantwortet
failure-page-silent = Die Oberfläche startet nicht
failure-out-of-memory = WebKit ist der Arbeitsspeicher ausgegangen
failure-crash = WebKit ist abgestürzt
failure-no-cause = Es wurde keine Ursache genannt
failure-no-home = Es gibt keinen Benutzerordner zum Speichern
failure-no-display = Die Anzeige des Desktops lässt sich nicht öffnen

mac-quit = Greenwave beenden
mac-edit = Bearbeiten
mac-window = Fenster

### This translation is model-made.
###
### Glossary. The player is "tú".
### road carretera · lane carril · street calle · arrow flecha · stop sign (señal de) stop · yield ceda el paso
### light semáforo · signal (grupo de) semáforos · phase fase · offset desfase · adaptive adaptativo
### green wave onda verde · roundabout rotonda · bridge puente · filter filtro · zebra paso de cebra
### railway vía (de tren) · level crossing paso a nivel · junction cruce · approach, way in ramal · gap hueco
### cell casilla · grid cuadrícula · board tablero · gate puerta · entrance entrada · exit salida · flag bandera
### car coche · lorry camión · bus autobús · walker peatón · queue cola · jam atasco · gridlock bloqueo
### run simulación · design diseño · delay retraso · deadline margen · cost coste · par par · stage etapa
### Rush hour Hora punta · hint pista · draft borrador · pack pack · landmark lugar de interés · label rótulo
### parking lot parking · move jugada · target objetivo · goal meta · wall muro · attempt intento
### A colour's cars are plural ("los verdes"), and a light's colour is singular ("el verde", "fase verde").
###
### Cells and gates are feminine, so "de" and "a" never contract before them. Other places follow neither word.

language-name = Español
decimal-point = { "," }

list-and = { ", " }
    .last = { " y " }
list-or = { ", " }
    .last = { " o " }
list-commas = { ", " }
list-sentences = { " " }
list-thousands = { "." }

dollars = { $digits } $
negative-dollars = −{ $digits } $

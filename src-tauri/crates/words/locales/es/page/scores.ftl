scores-none = Gana para tener tus primeros récords.
scores-not-kept = En una prueba no se guardan récords.
scores-heading = Récords
percent = { NUMBER($percent, useGrouping: 0) } %
score-cost = Coste
score-delay = Retraso
score-capacity = Capacidad
record-capacity = Mayor capacidad
    .line = Capacidad { $figure }
score-unmeasured = Hora punta mide la capacidad
score-known = el mejor: { $figure }
score-known-matched = iguala al mejor
score-known-beaten = ¡supera al mejor!
score-own = { $figure } sin ayuda

help-hint = con pistas
    .design = Este diseño ha recibido pistas, así que sus victorias quedan marcadas.
    .win = Ganado con pistas.
help-friend = con diseño ajeno
    .design = Este diseño partió del de otra persona, así que sus victorias quedan marcadas.
    .win = Ganado con un diseño que partió del de otra persona.
help-solution = con diseño del juego
    .design = Este diseño se basa en uno del juego, así que sus victorias quedan marcadas.
    .win = Ganado con ayuda de un diseño del juego.
help-short = con ayuda
help-clearing = Reinicia y gana sin ayuda para quitar la marca.
help-cleared = Esta vez el mérito es todo tuyo. Adiós a la marca.

medal-cost = Medalla de coste
medal-delay = Medalla de retraso
medal-capacity = Medalla de capacidad
medal-missing = { $medal }: aún por ganar
medal-helped = { $medal }, { $help }
medal-matched = Has igualado el mejor diseño conocido.
medal-beaten = ¡Has superado el mejor diseño conocido!

new-records =
    { $count ->
        [one] ¡Nuevo récord!
       *[other] ¡{ $count } nuevos récords!
    }
new-record-cost = { $amount } más barato
new-record-delay = { $amount } menos de retraso
new-record-capacity = { NUMBER($amount) } puntos más de capacidad
new-record-figures = { $before } → { $figure }
    .own = { $before } → { $figure }, sin ayuda
new-trade-off = Un nuevo equilibrio: ninguna otra victoria tuya es a la vez tan barata y tan rápida.

rush-hour = Hora punta
    .tip = Aumentar el tráfico hasta que el diseño se atasque
rush-working = Aumentando el tráfico…
rush-mark-ordinary = hoy
rush-mark-record = tu récord
rush-mark-known = el mejor
rush-jams = Atasco al { $demand }. Capacidad: { $capacity }
rush-never-jams = ¡Nunca se atasca! Capacidad: { $capacity }
rush-carries =
    { $more ->
        [0] Aguanta el tráfico de este nivel, y nada más.
       *[other] Aguanta un { $more } % más de coches de los que tiene este nivel.
    }
rush-carries-most = Aguanta todo el tráfico de la Hora punta.
rush-lucky = Gana este nivel, pero por pura suerte: puede atascarse con estos mismos coches.
rush-loses = Aún no gana este nivel, así que su capacidad no cuenta como récord.
rush-gave-way = Qué falló al { $demand }
rush-other-seed = Los conductores no llevan exactamente el mismo ritmo que en Simular.

chart = Gráfico
    .tip = Comparar tus victorias con los mejores diseños y los de tus amigos
chart-title = Coste frente a retraso
chart-cost-axis = Coste
chart-delay-axis = Retraso medio
chart-par = Par: tres estrellas
chart-win = Tu victoria
    .legend = Tus victorias
chart-designer = Del diseñador
    .legend = Lo mejor del diseñador
chart-friend = De un amigo
    .legend = Amigos
chart-helped = Con ayuda
chart-best-only = Solo las mejores
    .tip = Ocultar las victorias que ya has mejorado
chart-point = { $maker }: { $cost }, { $delay }
chart-empty = Cada victoria tuya será un punto aquí. Cuanto más abajo y a la izquierda, mejor.
chart-invitation = Señala un diseño o usa las teclas de flecha. Cuanto más abajo y a la izquierda, mejor.
chart-on-front = Ninguno de los tuyos es a la vez más barato y más rápido.
chart-bettered = Este ya lo has mejorado.
chart-unmeasured = sin medir
chart-spoiler = Borroso hasta que lo iguales o lo cargues
chart-load = Cargar este diseño
    .tip = El diseño del tablero queda guardado
chart-load-designer = Sus victorias se marcan como logradas con ayuda.
chart-load-friend = Simulado en este equipo. No te da récords ni medallas.
chart-on-board = En el tablero
chart-losing =
    { $count ->
        [one] { $names } pierde, así que no sale en el gráfico.
       *[other] { $names } pierden, así que no salen en el gráfico.
    }
chart-search = Pedir al diseñador
    .tip = Buscar los mejores equilibrios entre coste y retraso
chart-searching = El diseñador está buscando…

slot-not-won = aún sin ganar
slot-delay = retraso { $figure }
slot-capacity = capacidad { $figure }

guide-scores = Más allá de las estrellas
    .three = Cada victoria tiene tres resultados: coste, retraso medio y capacidad. Cada récord conserva su diseño, y en el gráfico están todas las victorias.
    .rush = Hora punta aumenta el tráfico hasta que tu diseño se atasca. Lo máximo que aguanta es su capacidad.
    .medals = En la campaña, igualar el mejor diseño conocido en un resultado te da su medalla.
    .marks = La victoria lograda con pistas, con un diseño del juego o con el de un amigo queda marcada. Reinicia y gana sin ayuda para quitar la marca.
control-rush-hour = Medir la capacidad
    .mouse = { rush-hour }
control-chart = Comparar tus victorias
    .mouse = { chart }

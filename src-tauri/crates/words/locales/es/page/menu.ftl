menu-back = Volver al nivel
menu-back-to-title = Volver al inicio
menu-title = Inicio
    .tip = Ir a la pantalla de inicio
menu-campaign = Campaña
menu-generated = Diario y sin fin
menu-lots = Parkings
endless-back = Anterior
endless-next = Siguiente
endless-skip = Saltar
menu-open-file = Abrir archivo…
menu-open-map = Abrir un mapa…
    .tip = Crea un nivel de un lugar real con una exportación de OpenStreetMap. La ayuda explica cómo conseguirla
menu-paste = Pegar código…
menu-yours = Tus niveles
menu-yours-summary = Crea tu propio nivel o juega uno que te hayan enviado.
menu-daily = Reto diario
menu-daily-summary = Un pueblo nuevo cada día, el mismo para todos. Se complica de lunes a domingo.
menu-daily-lot = Parking del día
menu-daily-lot-summary = Un parking nuevo cada día, el mismo para todos: de 9 jugadas el lunes a 30 el domingo.
menu-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
menu-endless = Juego sin fin
menu-endless-summary = Un pueblo tras otro, tan difíciles como quieras. En todos se pueden lograr las tres estrellas.
menu-made = Tus nuevos retos
menu-made-short = Nuevos retos
menu-made-count = Guardados: { $count }
menu-made-summary = Primero, el más reciente. Todos siguen como los dejaste.
menu-drafts = Borradores
menu-drafts-summary = Se guardan solos sobre la marcha, estén terminados o no.
menu-example = Ejemplo
menu-example-summary = Un pueblecito para jugar, o para cambiarlo en el editor hasta hacerlo tuyo.
lots-solved = Resueltos: { $solved }/{ $lots }
menu-new-lot = Nuevo reto
    .tip = Crear un parking de nivel { $tier } que no hayas visto
menu-recent = Niveles y packs
menu-recent-summary = Los archivos y códigos que has abierto, empezando por el más reciente.
recent-unreadable = Ilegible
recent-pasted = Pegado
recent-forget = Olvidar { $title }
    .tip = Quitarlo de esta lista

campaign-view-map = Mapa
campaign-view-list = Lista
map-close-chapter = Cerrar el capítulo
map-next = Siguiente: { $level }

card-playing = En curso
card-up-next = Siguiente
card-hard = Difícil
    .tip = Opcional, y sin explicaciones
card-best = récord { $best } · par { $par }
star-tally = { $earned } / { $offered }
day-name =
    { $ago ->
        [0] Hoy
        [1] Ayer
       *[other] { DATETIME($date, weekday: "long") }
    }
day-lot = Parking: { $day }
calendar-month = { DATETIME($date, month: "short") }

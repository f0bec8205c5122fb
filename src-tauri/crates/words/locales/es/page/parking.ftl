lot-restart = Reiniciar
    .tip = Volver al principio
lot-hint = Pista
    .tip = Mostrar la mejor jugada. Las pistas no cuestan estrellas
lot-new = Nuevo reto
    .tip = Crear un parking de dificultad parecida
lot-next = Siguiente
    .tip = Pasar al siguiente parking
lot-solve = Ver solución
    .tip =
        { $isTest ->
            [true] Ver cómo se sale desde aquí
           *[false] Ver cómo se sale desde aquí. Para la estrella del par tendrás que reiniciar
        }
lot-making-title = Creando un nuevo reto…
lot-making-text = Los más difíciles pueden tardar un poco.

target-choose = Objetivo
    .tip = Elegir qué vehículo debe salir
target-question = ¿Qué vehículo debe salir?
target-explanation = Cada tipo de archivo marca el objetivo a su manera. Tu elección se recuerda para este parking.
target-vehicle = Vehículo { $name }
target-place = fila { $row }, columna { $column }

legend-goal = Meta
legend-keys = Teclas
legend-drive = Lleva { $vehicle } a la línea de cuadros. Cada deslizamiento es una jugada, sea largo o corto.
legend-slide = Deslizar el vehículo elegido
legend-select = Elegir otro
legend-hint = Pista
legend-solve = Ver solución
legend-restart = Reiniciar

pack-earlier = Parkings anteriores
pack-later = Parkings siguientes
pack-go-to = Ir al parking
pack-go-to-placeholder = Ir al número
pack-size =
    { $total ->
        [one] { $total } parking
       *[other] { $total } parkings
    }
pack-solved = resueltos: { $solved }
pack-range = Del { $first } al { $last } de { $matching }
pack-no-match = Ningún parking cumple el filtro
pack-no-other = Ningún otro parking cumple el filtro.
pack-finding-pars = Buscando los pares. Quedan: { $pending }
pack-filter-par = Filtrar por par
pack-any-par = Todos
pack-par = Par { $par } · resueltos: { $solved }/{ $lots }
pack-unsolved = Pendientes
    .tip = Ocultar los parkings que has resuelto
pack-next-unsolved = Otro pendiente
    .tip = Ir al siguiente parking que no has resuelto
pack-lot = Parking { NUMBER($number, useGrouping: 0) }
pack-bad-number = Escribe un número del 1 al { $total }.

lot-hinted = Desliza { $slide }
    .shortest =
        { $moves ->
            [one] Desde aquí, la salida más corta lleva { $moves } jugada.
           *[other] Desde aquí, la salida más corta lleva { $moves } jugadas.
        }
    .unproven =
        { $moves ->
            [one] Esta salida lleva { $moves } jugada. Puede haber otra más corta.
           *[other] Esta salida lleva { $moves } jugadas. Puede haber otra más corta.
        }
search-tried =
    { $positions ->
        [one] { $positions } posición probada.
       *[other] { $positions } posiciones probadas.
    }
search-best =
    { $moves ->
        [one] Lo mejor hasta ahora: { $moves } jugada.
       *[other] Lo mejor hasta ahora: { $moves } jugadas.
    }
replay-banner = Solución
replay-back = Una jugada atrás
replay-on = Una jugada adelante
replay-scrubber = Jugada
replay-leave = A mi partida
    .tip = Detener la solución
replay-to-editor = Volver al editor
    .tip = Detener la solución
replay-start =
    { $moves ->
        [one] Falta { $moves } jugada
       *[other] Faltan { $moves } jugadas
    }
replay-move = Jugada { $made } de { $moves }: { $slide }
replay-shortest = Esta es la salida más corta.
replay-unproven = No está demostrado que esta salida sea la más corta.
replay-game-kept = Tu partida se conserva.
moves-of-player = Tus jugadas
moves-of-solution = La solución
moves-none = Aún ninguna
move-numbered = Jugada { $number }: { $slide }
move-there-and-back = { $vehicle }, ida y vuelta
moves-copy = Copiar
    .tip = Copiar las jugadas como texto
moves-copied = Jugadas copiadas.
share-board-line = Copiar como línea
    .tip = Una línea de letras que también leen otros programas
board-line-copied = Línea copiada.
text-copy = Copia este texto
editor-lot-name = Nombre del parking
    .placeholder = Ponle nombre
editor-puzzle = Reto
editor-lot-solve = Ver solución
    .tip = Ver la salida más corta
harder = Complicarlo
    .tip = Buscar un par más alto cambiando tres vehículos como mucho
harder-searching = Buscando…
harder-slid = Ahora el par es { $par }, con los mismos vehículos en otros sitios. Puedes deshacerlo.
harder-made =
    Ahora el par es { $par }, con { $vehicles ->
        [one] { $vehicles } vehículo nuevo
       *[other] { $vehicles } vehículos nuevos
    }. Puedes deshacerlo.

vehicle-list = Vehículos
vehicle-target =
    { $kind ->
        [truck] el camión de la estrella
       *[car] el coche de la estrella
    }
vehicle-named =
    { $kind ->
        [truck] el camión { $name }
       *[car] el coche { $name }
    }
vehicle-lying =
    { $axis ->
        [vertical] { $vehicle }, en vertical
       *[horizontal] { $vehicle }, en horizontal
    }
vehicle-standing = { $lying }, fila { $row }, columna { $column }
vehicle-blocked = Bloqueado: { $standing }
vehicle-slide =
    { $vehicle } { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    } { $way ->
        [up] hacia arriba
        [right] a la derecha
        [down] hacia abajo
       *[left] a la izquierda
    }

moves-made =
    { $moves ->
        [one] { $figure } jugada
       *[other] { $figure } jugadas
    }
par-exact = par { $moves }
par-at-most = par { $moves } o menos
par-pending = buscando el par…
par-unwinnable = sin solución
par-limit-reached = par desconocido
lot-grade = Dificultad { $score }
lot-grade-figures =
    Par { $par }, con { $setbacks ->
        [one] { $setbacks } jugada que parece
       *[other] { $setbacks } jugadas que parecen
    } un error, entre { $positions } posiciones. Adivinarlo es como acertar { $choices } veces seguidas a cara o cruz
lot-goal-win = Sácalo
lot-goal-moves =
    { $moves ->
        [one] Fuera en { $moves } jugada
       *[other] Fuera en { $moves } jugadas
    }
lot-goal-par = Fuera en el par
lot-goal-forfeited = solución vista: reinicia
help-costs-a-star = Las pistas son gratis. Ver solución le cuesta a este intento la segunda estrella.
help-was-taken = Has visto la solución. Reinicia para optar a la segunda estrella.
help-costs-nothing = Las dos estrellas ya son tuyas.

lot-how-to-play = Saca el vehículo de la estrella
    .text = Arrastra un vehículo por su carril, o haz clic en él y luego en un punto. También sirven las teclas de flecha.
lot-note-unwinnable = Este parking no tiene solución
    .text = Es un parking válido, pero ninguna serie de jugadas lleva el objetivo a la salida.
lot-note-limit-reached = Límite de búsqueda alcanzado
    .text = Hay demasiadas posiciones para probarlas todas. Aun así, puede que tenga solución.
lot-already-won = Ya está resuelto
    .text = El objetivo empieza en la salida.
lot-perfect = ¡Perfecto!
lot-solved = ¡Resuelto!
lot-won-how =
    Fuera en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }{ $hints ->
        [0] { "" }
        [one] , con { $hints } pista
       *[other] , con { $hints } pistas
    }{ $sawSolution ->
        [true] , tras ver la solución
       *[false] { "" }
    }.
lot-won-over =
    { $over ->
        [0] Es el par: no se puede hacer en menos.
       *[other] Te has pasado del par por { $over }.
    }
lot-won-banner =
    { $moves ->
        [one] ¡Has ganado! Fuera en { $moves } jugada
       *[other] ¡Has ganado! Fuera en { $moves } jugadas
    }

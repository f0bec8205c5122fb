run-leave = Construir
    .tip = Tu diseño se conserva
run-working = Calculando la simulación…
solution-banner = Así se puede ganar
solution-note = Esta solución la ha encontrado el juego. Tu diseño te espera tal como lo dejaste.
solution-note-editor = Esta victoria la ha encontrado el juego. Puedes llevarla a una prueba y cambiarla allí.
solution-adopt = Usar este diseño
    .tip = El tuyo sigue entre tus diseños
run-arrived = Llegadas: { NUMBER($arrived, useGrouping: 0) } de { NUMBER($cars, useGrouping: 0) }
run-traffic = Tráfico
heat-map = Mapa de calor
    .tip = Ver dónde se perdió tiempo
heat-none = No se perdió tiempo en ningún sitio.
heat-worst = El tráfico perdió { $time } en la casilla más roja.

playback-pause = Pausa
playback-play = Reproducir
playback-replay = Repetir
playback-speed = { $speed }×
    .tip = Velocidad
play-or-pause = Reproducir o pausar
step-back = Un paso atrás
step-on = Un paso adelante
skip-to-result = Ir al resultado
    .tip = Saltar al final
timeline = Línea de tiempo

banner-won = ¡Victoria! { $cost }, en { $time }
banner-lost-no-route = Derrota. ¡No hay paso!
banner-lost-gridlock = Derrota. ¡Bloqueo!
banner-lost-congestion = Derrota. ¡Atasco!
banner-lost-deadline = Derrota. ¡Demasiado tarde!
banner-lost-walker = Derrota. ¡Peatones sin paso!
banner-stage-won = ¡Etapa { $stage } de { $stages } superada!
result-cost = Coste
result-time = Tiempo
result-mean-delay = Retraso medio
result-worst-delay = Peor retraso
result-cars-per-minute = Coches/min
rate = { NUMBER($rate, minimumFractionDigits: 1, useGrouping: 0) }
longest-queue =
    { $cars ->
        [one] Su cola más larga: { $cars } coche, a los { $time }.
       *[other] Su cola más larga: { $cars } coches, a los { $time }.
    }
go-to-moment = Ir a ese momento
figures-heading = Cifras y colas
figures-partial = Solo hasta el momento de la derrota
figures-now = Ahora
figures-last-win = Anterior
queues = Colas
queues-chart = Coches en cola a lo largo del tiempo
queues-before = a trazos: la anterior
queues-longest =
    { $cars ->
        [0] ninguna
        [one] hasta { $cars } coche
       *[other] hasta { $cars } coches
    }

inspect-invitation = Haz clic en un coche { $carKeys } o en un cruce { $junctionKeys } para ver qué lo retiene.
inspect-car =
    { $kind ->
        [lorry] Este camión
        [bus] Este autobús
        [ambulance] Esta ambulancia
       *[car] Este coche
    }
inspect-car-absent = En este momento no está circulando.
inspect-junction = Este cruce
inspect-car-delay = De momento ha perdido { $time }.
inspect-junction-delay = En toda la simulación, el tráfico pierde { $time } en él y en las casillas de justo antes.
inspect-ways = Ramales: { $ways }.
inspect-ways-unsigned = { $count } sin señal

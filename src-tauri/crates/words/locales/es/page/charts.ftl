live = En vivo
    .tip = Simular el tráfico en segundo plano tras cada cambio
live-off = Sin resultados en vivo
live-not-run = Tras simular una vez
live-won = Ganaría
    .tip = Las estrellas y los récords se consiguen con { simulate }.
live-lost-no-route = No hay paso
live-lost-gridlock = Se bloquearía
live-lost-congestion = Atasco a los { $time }
live-lost-deadline = Tarde a los { $time }
live-lost-walker = Peatones sin paso
live-arrived = Llegan { $arrived } de { $cars }
live-cost = { $amount }
live-delay = Retraso { $amount }
live-better = −{ $amount }
live-worse = +{ $amount }

chart-arrivals = Llegadas
    .tip = Quién llega, adónde y cuándo
chart-junctions = Cruces
    .tip = La carga, el retraso y la cola de cada ramal de un cruce
chart-wave = Onda verde
    .tip = Los semáforos y los coches de una ruta a lo largo del tiempo
chart-close = Cerrar el gráfico
chart-lost = derrota

arrivals-legend = Cada raya es una llegada a una entrada.
arrivals-gate =
    { $side ->
        [up] Arriba, col. { $column }
        [right] Derecha, fila { $row }
        [down] Abajo, col. { $column }
       *[left] Izquierda, fila { $row }
    }
arrivals-walkers = Peatones, fila { $row }, col. { $column }
arrivals-shut = Barreras bajadas
arrivals-row = { $gate }, { $color }: { $cars } en total y { $busiestMinute } en el minuto de más tráfico
load-with-peak = { $who }, { $busiestMinute }/min
    .tip = { $busiestMinute } en el minuto de más tráfico

junctions-none = Aún no se cruza ninguna ruta.
junctions-legend = Primero, los de más tráfico. Los retrasos y las colas aparecen al simular.
junctions-legend-run = Primero, los que más tiempo hacen perder.
approach-junction = Cruce
approach-from = Ramal
approach-cars = Coches
approach-busiest = Pico por minuto
approach-delay = Retraso/coche
approach-queue = Cola máxima
load-label = { $cars }/min
hover-load =
    { $cars ->
        [one] Por aquí pasa { $who }.
       *[other] Por aquí pasan { $who }, hasta { $busiestMinute } en un minuto.
    }
hover-holdups = Retraso medio: { $delay }. Cola máxima: { $queue }.

route-previous = Ruta anterior
route-next = Ruta siguiente
wave-legend = Cada línea es un coche, y es horizontal mientras espera. Arrastra una banda para mover sus fases verdes.
wave-no-lights = Cada línea es un coche, y es horizontal mientras espera. Esta ruta no tiene semáforos.
wave-cars = Los coches de la ruta a lo largo del tiempo
wave-entrance = Entrada
wave-band = Desfase del semáforo { $number }
wave-light = Semáforo { $number }
    .tip = Abrir los tiempos del semáforo { $number }
wave-offset = +{ NUMBER($seconds, useGrouping: 0) } s

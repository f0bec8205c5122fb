start-over = Reiniciar
simulate = Simular
    .tip = Poner el tráfico en marcha

hover-crawls = Por esta casilla el tráfico va muy despacio.
hover-filter = Paso permitido: { $admitted }.
edit-refund = recuperas { $amount }
edit-free = gratis
lesson-step = { $step }/{ $steps }

brief-heading = Situación
routes-heading = Rutas · { $connected } de { $routes }
# The keys are the colours' words in board.ftl. Any other colour stands unchanged after the noun.
demand-cars =
    { $cars } { $cars ->
        [one] { $kind ->
            [lorry] camión { $color }
            [bus] autobús { $color }
            [ambulance] ambulancia { $color ->
                [rojo] roja
                [amarillo] amarilla
                [dorado] dorada
                [morado] morada
                [negro] negra
                [plateado] plateada
                [blanco] blanca
               *[other] { $color }
            }
           *[car] coche { $color }
        }
       *[other] { $kind ->
            [ambulance] ambulancias { $color ->
                [rojo] rojas
                [naranja] naranjas
                [amarillo] amarillas
                [dorado] doradas
                [verde] verdes
                [verdiazul] verdiazules
                [turquesa] turquesas
                [azul] azules
                [morado] moradas
                [rosa] rosas
                [negro] negras
                [gris] grises
                [plateado] plateadas
                [blanco] blancas
               *[other] { $color }
            }
           *[other] { $kind ->
                [lorry] camiones
                [bus] autobuses
               *[car] coches
            } { $color ->
                [rojo] rojos
                [naranja] naranjas
                [amarillo] amarillos
                [dorado] dorados
                [verde] verdes
                [verdiazul] verdiazules
                [turquesa] turquesas
                [azul] azules
                [morado] morados
                [rosa] rosas
                [negro] negros
                [gris] grises
                [plateado] plateados
                [blanco] blancos
               *[other] { $color }
            }
        }
    }
vehicle-count =
    { $count } { $count ->
        [one] { $kind ->
            [lorry] camión
            [bus] autobús
            [ambulance] ambulancia
           *[car] coche
        }
       *[other] { $kind ->
            [lorry] camiones
            [bus] autobuses
            [ambulance] ambulancias
            [mixed] vehículos
           *[car] coches
        }
    }
demand-walkers =
    { $count ->
        [one] { $count } peatón
       *[other] { $count } peatones
    }
demand-deadline = Retraso máximo: { NUMBER($deadline, useGrouping: 0) } s
deadline-reminder =
    Cada { $kind ->
        [lorry] camión
        [bus] autobús
        [ambulance] ambulancia
       *[car] coche
    } de color { $color } puede perder { NUMBER($deadline, useGrouping: 0) } s como máximo
demand-bus = Su retraso cuenta por diez
demand-waves = en { $waves } oleadas
demand-interval = cada { NUMBER($interval, useGrouping: 0) } s
demand-late = cada { NUMBER($interval, useGrouping: 0) } s, desde los { NUMBER($first, useGrouping: 0) } s
demand-single = a los { NUMBER($first, useGrouping: 0) } s
route-from =
    { $side ->
        [up] Desde arriba
        [right] Desde la derecha
        [down] Desde abajo
       *[left] Desde la izquierda
    }
route-way =
    { $from ->
        [up] Arriba
        [right] Derecha
        [down] Abajo
       *[left] Izquierda
    } → { $to ->
        [up] arriba
        [right] derecha
        [down] abajo
        [left] izquierda
       *[inside] fila { $row }, columna { $column }
    }
route-to =
    { $to ->
        [up] Hacia arriba
        [right] Hacia la derecha
        [down] Hacia abajo
        [left] Hacia la izquierda
       *[inside] A la fila { $row }, columna { $column }
    }
route-connected = conectada
route-short = no llega
route-missing = sin trazar
list-rest = y { NUMBER($count, useGrouping: 0) } más
warnings-heading = Avisos · { $count }

other-traffic = En tu camino
track-row = Trenes, fila { $row }
track-column = Trenes, columna { $column }
railway-timetable = cierra { $closed } s de cada { $every } s, desde los { $first } s
walk-open = camino libre
walk-cut = camino cortado
from-stage = Desde etapa { $stage }
stage-of = Etapa { $stage } de { $stages }
stages-to-come = Por llegar
stage-last = Esta es la última etapa.
stage-grant = +{ $grant }
stage-back = Volver
    .tip = Al diseño que superó la etapa anterior, para poder cambiar sus carreteras
stage-next = Siguiente etapa
stage-grows = El pueblo crece
stage-roads-stay = Desde ahora, estas carreteras y puentes se quedan.

hint = Pista
    .tip = Dónde mirar, luego por qué y luego qué cambiar. La victoria con pistas queda marcada
show-solution = Ver una solución
    .tip = Ver un diseño ganador. La victoria que se base en él queda marcada
solution-warning = Vas a ver una solución entera. La victoria que se base en ella queda marcada «con ayuda».
solution-confirm = Verla
hint-more = Cuéntame más
hint-for-design = Mira mi diseño
hint-why = ¿Por qué?
hint-how = Ver el cambio
hint-take = Aplicar
    .priced = Aplicar · { $price }
looking-for-hint = Buscando una pista…
looking-for-solution = Buscando una solución…

signal = Semáforos
signal-close = Cerrar el panel de semáforos
signal-add-phase = Añadir fase
signal-remove = Quitar semáforos
signal-setting-offset = Desfase
    .tip = Retrasa el inicio del ciclo. Iguálalo a lo que se tarda desde el semáforo anterior y tendrás una onda verde.
signal-offset-field = desfase
signal-setting-adaptive = Adaptativo
    .tip = Corta el verde si no viene nadie y alguien espera en rojo.
signal-cycle =
    { $adaptive ->
        [true] El ciclo dura hasta { NUMBER($seconds, useGrouping: 0) } s, ámbar incluido.
       *[false] El ciclo dura { NUMBER($seconds, useGrouping: 0) } s, ámbar incluido.
    }
signal-bar-offset = Arrastra la barra para cambiar el desfase
signal-bar-green = Arrastra para cambiar este verde
timing-copy = Copiar
    .tip = Copia los tiempos. Luego abre otros semáforos y pégalos allí
timing-paste = Pegar
    .tip = Aplica los tiempos de verde copiados. El desfase no cambia.
phase-name = Fase { $number }
phase-length = verde de la fase { $number }
phase-light = Fase { $number }: semáforo { $letter }
phase-all-red = Todo rojo
phase-remove = Quitar la fase { $number }

cell-contents = { $place }: { $contents }
cell-with-rules = { $description }. { $rules }
cell-free = libre
cell-outside = junto a la cuadrícula
cell-entrance = entrada de color { $color }
cell-flag = bandera de color { $color }
cell-obstacle-tree = árbol
cell-obstacle-building = edificio
cell-obstacle-stone = roca
cell-obstacle-water = agua
cell-obstacle-other = obstáculo
cell-road = carretera
cell-bridge = puente
cell-zebra = paso de cebra
cell-filter = filtro para { $admitted }
cell-railway = vía de tren
cell-footpath = camino de peatones
cell-walkers-from = de aquí salen peatones
cell-walkers-to = aquí llegan peatones
cell-arrow =
    { $way ->
        [up] flecha hacia arriba
        [right] flecha hacia la derecha
        [down] flecha hacia abajo
       *[left] flecha hacia la izquierda
    }
cell-junction = cruce
cell-crawl = los coches van muy despacio
cell-approach = antes de un cruce

tool-help-heading = Uso: { $tool }

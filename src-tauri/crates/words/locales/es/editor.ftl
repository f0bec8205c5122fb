editor-untitled = Nivel sin título
editor-problem = { CAPITALIZED($problem) }.
editor-problem-asks = { CAPITALIZED($problem) }
draft-not-one-lot = no contiene exactamente un parking
draft-unknown-kind = es de un tipo que esta versión de Greenwave no conoce

lack-of-color = Los coches { FORM($color, "plural") } necesitan { $what }.
lack-of-group = El grupo { $group } de los coches { FORM($color, "plural") } necesita { $what }.
lack-both-gates = una entrada y una salida
lack-entrance = una entrada
lack-exit = una salida
lack-cars = El nivel necesita coches de algún color.
editor-landmark-on-gate = Un lugar de interés no puede estar sobre una entrada o una salida.
editor-too-far-out = Los lugares de interés y los rótulos van a { $limit } casillas de la cuadrícula como máximo.
editor-gate-blocked = Un obstáculo bloquea { $gate }.
lack-target = El parking necesita un objetivo: el vehículo que hay que sacar.
editor-target-out-of-line = El objetivo no está alineado con la salida.
editor-target-at-exit = El objetivo ya está en la salida.

editor-lot-exit-place = La salida va justo fuera del parking, junto a una fila o una columna.
editor-vehicle-too-short = Arrastra por dos casillas o más para colocar un vehículo.
editor-vehicle-outside = El vehículo debe quedar dentro del parking.
editor-wall-in-way = Hay un muro en medio.
editor-vehicle-in-way = Hay otro vehículo en medio.
editor-entrance-place = Una entrada va justo fuera de la cuadrícula.
editor-exit-place = Una salida va justo fuera de la cuadrícula o en una casilla azul.
editor-railway-place = Una vía de tren recorre una fila o una columna de la cuadrícula.
editor-railways-meet = Todas las vías deben ser paralelas.
editor-railway-in-way = Hay otra vía en medio.
editor-off-grid = Eso se saldría de la cuadrícula.
editor-exit-covered = Eso taparía una salida.
editor-nothing-to-copy = Ahí no hay nada que copiar. Las puertas, los trayectos a pie y las vías solo se pueden mover.
editor-budget-below-starter = El presupuesto debe cubrir el diseño inicial, que cuesta { $cost }.
editor-no-win-found = No se ha encontrado cómo ganar el nivel tal como está.
editor-file-differs = El archivo ya no contiene este nivel. Vuelve a guardarlo.
editor-walkers-place = Arrastra de un edificio a otro.
editor-gone = Eso ya no está.
editor-no-flow = Primero añade un color de coche.
editor-out-of-range = { $what } debe estar entre { $least } y { $most }.
figure-budget = El presupuesto
figure-colors = El número de colores
figure-rows = El número de filas
figure-columns = El número de columnas
figure-cars = El número de coches
figure-interval = El número de segundos entre coches
figure-start = El número de segundos hasta el primer coche
figure-jitter = La variación
figure-deadline = El margen
figure-railways = El número de vías
figure-train-interval = El número de segundos entre trenes
figure-closed = El número de segundos que se cierra un paso a nivel
figure-walks = El número de trayectos a pie
figure-walkers = El número de peatones
figure-landmarks = El número de lugares de interés
figure-landmark-side = El lado de un lugar de interés
figure-labels = El número de rótulos
figure-hints = El número de pistas
figure-par-cost = El par de coste
figure-par-delay = El par de retraso
figure-stage = La etapa
figure-stages = El número de etapas

removed-by-resizing = Al reducir el tamaño has quitado { $things }. Deshacer { $total ->
        [1] lo recupera
       *[other] lo recupera todo
    }.
removed-by-erasing = Has borrado { $things }. Deshacer lo recupera todo.
removed-by-editing = Con eso has quitado { $things }. Deshacer { $total ->
        [1] lo recupera
       *[other] lo recupera todo
    }.
editor-budget-for-starter = El presupuesto es ahora de { $budget }, para cubrir el diseño inicial.
count-starter = { $count ->
        [one] { $count } pieza del diseño inicial
       *[other] { $count } piezas del diseño inicial
    }
count-entrances = { $count ->
        [one] { $count } entrada
       *[other] { $count } entradas
    }
count-exits = { $count ->
        [one] { $count } salida
       *[other] { $count } salidas
    }
count-scenery = { $count ->
        [one] { $count } casilla de decorado
       *[other] { $count } casillas de decorado
    }
count-roads = { $count ->
        [one] { $count } casilla de carretera
       *[other] { $count } casillas de carretera
    }
count-railways = { $count ->
        [one] { $count } vía de tren
       *[other] { $count } vías de tren
    }
count-landmarks = { $count ->
        [one] { $count } lugar de interés
       *[other] { $count } lugares de interés
    }
count-labels = { $count ->
        [one] { $count } rótulo
       *[other] { $count } rótulos
    }
count-walkers = { $count ->
        [one] { $count } trayecto a pie
       *[other] { $count } trayectos a pie
    }
count-vehicles = { $count ->
        [one] { $count } vehículo
       *[other] { $count } vehículos
    }
count-walls = { $count ->
        [one] { $count } muro
       *[other] { $count } muros
    }

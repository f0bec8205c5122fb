design-impossible = Este nivel no se puede ganar.
design-not-found = No se ha encontrado un diseño ganador, pero puede que exista.
design-cancelled = Se ha cancelado la búsqueda.
help-withheld = Este nivel no da pistas ni muestra la solución.
proof-walled-in = Ninguna carretera puede ir desde { $from } hasta { $to }.
proof-one-road = Una carretera desde { $from } hasta { $to } cuesta al menos { $cost }, y el presupuesto es de { $budget }.
proof-all-roads = Las carreteras para todos los coches cuestan al menos { $cost }, y el presupuesto es de { $budget }.
proof-demand = A { $gate } llegan más coches de los que admite un carril.

hint-cheaper = Puedes ganar por { $saving } menos.
hint-quicker = Puedes bajar { $seconds } s el retraso medio.
hint-nothing-better = Este diseño gana, y no se ha encontrado ningún cambio que lo haga más barato o más rápido.
hint-rebuild = Reconstruye las casillas marcadas.

hint-change-arrows = Cambia las flechas de { $cell }.
hint-build-road = Construye una carretera para { FORM($cars, "definite") } desde { $from } hasta { $to }.
hint-lay-arrows = Pon flechas para { FORM($cars, "definite") } desde { $from } hasta { $to }.
hint-their-flag = su bandera
hint-point-arrow = Pon una flecha { $way } en { $cell } para { FORM($cars, "definite") }.
hint-bridge-in-bend = Quita el puente de { $cell }: { FORM($cars, "definite") } deben girar ahí.
hint-road-astray = Quita la carretera de { $cell }: desvía a { FORM($cars, "definite") }.
hint-bridge-astray = Quita el puente de { $cell }: desvía a { FORM($cars, "definite") }.
hint-plain-road-astray = Pon flechas en la carretera de { $cell }: desvía a { FORM($cars, "definite") }.
hint-arrow-astray = Quita la flecha { $way } de { $cell }: desvía a { FORM($cars, "definite") }.
hint-clear-crossing = Quita las flechas del cruce de { $cell } para que todos sigan recto.
hint-stale-arrows = Quita las flechas que sobran.
hint-build-bridge = Construye un puente en { $cell } para que los dos flujos no se encuentren.
hint-remove-bridge = Quita el puente de { $cell }.
hint-remove-road = Quita la carretera de { $cell }.
hint-remove-roads = Quita las { $count } casillas de carretera que empiezan en { $cell }.
hint-money-needed = Ese dinero hace falta en otro sitio.

hint-put-filter = Pon en { $cell } un filtro que no deje pasar más que a { FORM($admitted, "plural") }.
hint-put-zebra = Pinta un paso de cebra en { $cell }.
hint-next-stage = Este diseño supera la etapa. El pueblo ya puede crecer.
hint-plan-ahead = Este diseño supera la etapa, pero no se ha encontrado cómo seguir a partir de él.
hint-previous-stage = No se ha encontrado cómo ganar con las carreteras que deben quedarse. Retrocede una etapa y deja más sitio.

hint-retime = Reajusta los semáforos en { $place }: { $plan }.
hint-keep-greens = Mantén los tiempos de verde de los semáforos en { $place }.
hint-put-lights = Pon semáforos en { $place }: { $plan }.
hint-phase = { $seconds } s para los que vienen de { $origins }
hint-then = { ", luego " }
hint-from-nowhere = ninguna parte
hint-from-bottom = abajo
hint-from-left = la izquierda
hint-from-top = arriba
hint-from-right = la derecha
hint-offset = Pon el desfase en { $seconds } s.
hint-adaptive-on = Activa { -adaptive-switch }.
hint-adaptive-off = Desactiva { -adaptive-switch }.
hint-remove-lights = Quita los semáforos que hay en { $place }.

hint-put-up = Pon { $additions }.
hint-remove = Quita { $removals }.
hint-replace = Quita { $removals }, y pon { $additions }.
hint-also-removed = Con eso quitas { $removals }.
hint-new-piece = { FORM($piece, "indefinite") } en { $place }

clue-look = Fíjate en { $place }.
clue-look-for-money = Puedes ganar por menos. Fíjate en { $place }.
clue-look-for-time = Tus coches pueden tardar menos. Fíjate en { $place }.

clue-sale = El remedio cuesta más de lo que te queda, y aquí hay algo de lo que puedes prescindir.
clue-other-break = Nada servirá hasta que todas las rutas estén completas, y a esta es a la que menos le falta.
clue-go-round = No hace falta cambiar ese punto si { FORM($cars, "definite") } lo evitan.
clue-upstream = Los coches pasan antes por { $place }, y de eso depende cuándo llegan.
clue-downstream = De ahí los coches siguen hacia { $place }, donde necesitan sitio.
clue-apart = El diseño ganador más parecido al tuyo empieza por cambiar { $place }.
clue-worst-delay = Donde más tiempo se pierde es en { $place }: { $seconds } s por coche en su peor ramal.
clue-less-road = { CAPITALIZED(FORM($cars, "definite")) } podrían ir por un camino que necesite menos carretera nueva.
clue-unused-road = Ningún coche necesita esa carretera.
clue-cheaper-control = El tráfico no necesita todo lo que has construido ahí.

clue-reroute = Los coches toman el camino más corto que permitan las flechas, y a { FORM($cars, "definite") } les iría mejor por otro.
clue-bridge = Las carreteras que se cruzan a distinto nivel nunca se hacen esperar.
clue-no-bridge = Un puente es caro, y en él no se puede girar.
clue-lights = En verde, toda una cola pasa de un tirón.
clue-no-lights = Un semáforo en rojo retiene a los coches aunque no venga nadie.
clue-greens = Cada carretera necesita un tiempo de verde acorde con su tráfico.
clue-adaptive = El verde que nadie usa es tiempo robado a los que esperan.
clue-offset = Si el verde empieza justo cuando llegan los coches, nadie tiene que parar.
clue-signs = Las señales deciden quién pasa primero, y así la carretera más cargada no tiene que frenar.
clue-fewer-signs = Una señal hace perder tiempo a cada coche que frena por ella.
clue-filter = Los coches toman el camino más corto que se les permite, y no todos deberían.
clue-zebra = Los peatones solo cruzan por un paso de cebra, y allí los coches los esperan.
clue-second-way = Algunos coches necesitan su propio camino.
clue-arrows = Las flechas deciden qué coches se encuentran.

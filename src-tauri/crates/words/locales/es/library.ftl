title-pasted = Nivel pegado
title-shared = Nivel compartido
title-of-town = { $title }: { $town }
title-example = Ejemplo
title-daily = Reto diario
title-lot = Parking
title-easy = Fácil { $number }
title-medium = Medio { $number }
title-hard = Difícil { $number }
title-expert = Experto { $number }
title-lot-of-size = Parking de { $rows }×{ $columns }
title-your-lot = Tu parking
title-draft = Borrador
title-built-in-lot = { $tier } { $number }
title-new-puzzle = Nuevo reto: { $tier }
title-lot-in-pack = { $name }, parking { $number }
title-new-lot = Nuevo: { $tier }
title-daily-lot = Parking del día { $date }

tier-learner = Novato
tier-commuter = Conductor
tier-cabbie = Taxista
tier-valet = Chófer
tier-legend = Leyenda
tier-moves-from = { $least } jugadas o más.
tier-moves = De { $least } a { $most } jugadas.

slot-first-design = Diseño 1
slot-first-attempt = Intento 1
slot-lowest-cost = Menor coste
slot-lowest-delay = Menor retraso
slot-fewest-moves = Menos jugadas
slot-highest-capacity = Mayor capacidad
slot-win = { $cost }, { $delay } s
slot-designers = Del diseñador
slot-trimmed = { " " }(recortado)
slot-solution = Solución
slot-shared-design = Diseño compartido
slot-shared-solution = Solución compartida

slot-missing = No hay nada llamado «{ $name }».
slot-record-not-kept = No se ha conservado aquello con lo que lograste ese récord.
slot-name-empty = El nombre no puede quedar vacío.
slot-name-taken = El nombre «{ $name }» ya está en uso.
slot-is-only-one = No se puede borrar el único que hay.
design-gone = Ese diseño ya no está.
draft-gone = Ese borrador ya no está.
level-gone = Ese nivel ya no está.
lot-gone = Ese parking ya no está.
lot-target-refused = «{ $name }» no puede ser el objetivo.
lot-not-in-pack = No hay parking { $number }: van del 1 al { $last }.
import-too-late = Ya hay otro nivel abierto, así que el diseño no se ha importado.
lot-unwinnable = Este parking no tiene solución.
lot-search-limit = La búsqueda llegó a su límite; aun así, puede que haya solución.

save-unreadable = No se puede leer y se deja como está: { $error }.
save-newer = Lo escribió una versión más reciente de Greenwave, así que se deja como está. Actualiza el juego para usarlo. Lo que hagas en esta versión se guarda aparte.
save-kept-aside = Está dañado ({ $reason }) y se ha apartado como { $file }. El resto de lo guardado está intacto.
save-damaged = está dañado ({ $reason })
save-locked = otra copia de Greenwave tiene bloqueada la carpeta de guardado
save-too-large = supera el límite de { $limit } MiB
save-not-a-file = no es un archivo

caption-budget = Presupuesto { $budget }
caption-cost = Coste { $cost }
caption-delay = Retraso medio { $delay } s
caption-arrived = Llegadas: { $arrived } de { $cars }
caption-lot = Parking
caption-moves = { $moves ->
        [one] Fuera en { $moves } jugada
       *[other] Fuera en { $moves } jugadas
    }
caption-vehicles = { $vehicles ->
        [one] { $vehicles } vehículo
       *[other] { $vehicles } vehículos
    }

pack-untitled = Pack sin título
pack-lacks-levels = Un pack necesita al menos un nivel.
pack-level-unfinished = El nivel { $number }, «{ $name }», está sin terminar. { $lack }
pack-full = En un pack caben { $limit } niveles como máximo.
pack-cells-full = Las cuadrículas de un pack suman { $limit } casillas como máximo.
pack-takes-no-lot = Eso es un parking, y un pack solo admite niveles de tráfico.

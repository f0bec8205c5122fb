piece-road = carretera
    .definite = la carretera
    .indefinite = una carretera
    .plural = carreteras
piece-arrow = flecha
    .definite = la flecha
    .indefinite = una flecha
    .plural = flechas
piece-stop = stop
    .definite = el stop
    .indefinite = un stop
    .plural = señales de stop
piece-yield = ceda el paso
    .definite = el ceda el paso
    .indefinite = un ceda el paso
    .plural = señales de ceda el paso
piece-light = semáforo
    .definite = el semáforo
    .indefinite = un semáforo
    .plural = semáforos
piece-bridge = puente
    .definite = el puente
    .indefinite = un puente
    .plural = puentes
piece-filter = filtro
    .definite = el filtro
    .indefinite = un filtro
    .plural = filtros
piece-zebra = paso de cebra
    .definite = el paso de cebra
    .indefinite = un paso de cebra
    .plural = pasos de cebra

vehicle-car = coche
    .plural = coches
vehicle-lorry = camión
    .plural = camiones
vehicle-bus = autobús
    .plural = autobuses
vehicle-ambulance = ambulancia
    .plural = ambulancias
    .gender = feminine
flow-name = { FORM($kind, "plural") } { FORM($kind, "gender") ->
        [feminine] { FORM($color, "feminine-plural") }
       *[masculine] { FORM($color, "plural") }
    }
    .definite = { FORM($kind, "gender") ->
        [feminine] las
       *[masculine] los
    } { flow-name }

filter-kind = { FORM($kind, "plural") }
filter-nobody = nadie

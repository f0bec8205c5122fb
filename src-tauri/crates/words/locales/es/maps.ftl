map-too-large = el mapa supera el límite de { $limit } MiB; exporta una zona más pequeña
map-too-many-nodes = el mapa supera el límite de { $limit } nodos; exporta una zona más pequeña
map-too-many-ways = el mapa supera el límite de { $limit } vías y relaciones; exporta una zona más pequeña
map-too-many-parts = las vías y relaciones del mapa superan el límite de { $limit } partes en total; exporta una zona más pequeña
map-too-many-blocks = el mapa supera el límite de { $limit } bloques; exporta una zona más pequeña
map-unknown-format = no es un archivo de OpenStreetMap; exporta la zona como .osm (XML) o .osm.pbf
map-packed = este archivo está comprimido; descomprímelo y abre el archivo .osm que contiene
map-damaged = el mapa está dañado: { $cause }
map-damaged-block = el mapa está dañado en el bloque { $block }: { $cause }
map-bad-member = una relación tiene un miembro de tipo desconocido
map-cut-short = el mapa termina antes de tiempo; vuelve a descargarlo
map-needs-feature = el mapa necesita la función { $feature }, que el juego no tiene; exporta la zona tal como está hoy, sin su historial
map-attribute-missing = a <{ $element }> le falta el atributo "{ $name }"
map-attribute-bad = "{ $name }" debe ser un número, no { $found }
map-off-earth = el nodo { $id } está en { $latitude } / { $longitude }, que no es un lugar de la Tierra
map-no-streets = el mapa no tiene calles para coches; exporta una zona que tenga un cruce
map-only-missing-nodes = a las calles del mapa les faltan todos sus nodos; exporta las vías junto con sus nodos
map-missing-nodes =
    { $ways ->
        [one] 1 vía usa nodos que faltan y que se omiten; es la vía { $first }
       *[other] { $ways } vías usan nodos que faltan y que se omiten; la primera es la vía { $first }
    }
map-remark = el servidor que creó el mapa indica: { $text }
file-is-map = es un archivo de OpenStreetMap; para convertirlo en un nivel, ábrelo en el juego o ejecuta: greenwave-cli import MAP -o LEVEL
map-frame-off-map = Ninguna calle del mapa pasa cerca de { $latitude } / { $longitude }. Su cruce más transitado está en { $busiest }.
map-frame-few-gates = El tráfico necesita una entrada al marco y una salida distinta. Llévalo a una calle que lo atraviese.
map-frame-unwinnable = No se ha encontrado un diseño ganador para este marco. Muévelo un poco o agrándalo.
map-name-junction = { $one } con { $other }
map-name-unknown = Un lugar real
map-brief-junction = Aquí se cruzan { $one } y { $other }. Las calles han desaparecido; el tráfico, no.
map-brief-street = Esto es { $one }. Las calles han desaparecido; el tráfico, no.
map-brief-unknown = Las calles de este lugar han desaparecido; el tráfico, no.
map-brief-left = Aquí se circula por la izquierda.
map-brief-free = Las calles antiguas aún se adivinan, pero no hace falta seguirlas.

import-title = Encuadra tu cruce
import-reading = Leyendo { $file }…
import-making = Diseñando el nivel…
import-failed = No se ha creado el nivel
import-map = El mapa. Las flechas mueven el marco, con Mayús cambian su tamaño y E lo gira.
import-advice = Arrastra el marco para moverlo, un punto para cambiar su tamaño y el tirador para girarlo. O haz doble clic en otro cruce.
import-fit = Ver todo el marco
import-reset = Cruce principal
    .tip = Volver al primer marco
import-preview = Así quedaría el nivel
import-gates =
    { $entrances ->
        [one] 1 entrada
       *[other] { $entrances } entradas
    }, { $exits ->
        [one] 1 salida
       *[other] { $exits } salidas
    } y { $routes ->
        [one] 1 ruta
       *[other] { $routes } rutas
    } por construir.
import-left-out =
    { $streets ->
        [one] No cabe una puerta en 1 calle tranquila.
       *[other] No caben puertas en { $streets } calles tranquilas.
    }
import-no-junction = Incluye un cruce para que sea un reto mayor.
import-columns = Columnas
import-rows = Filas
import-scale = Metros/casilla
import-angle = Grados de giro
import-keep = Se circula por
import-keep-left = Izq.
import-keep-right = Der.
import-make = Crear el nivel
    .tip = Fijar su tráfico, su presupuesto y sus pares, y abrirlo en el editor
guide-page-maps = Mapas
guide-map-export = Conseguir un mapa
    .find = Abre openstreetmap.org en tu navegador y busca tu cruce.
    .export = Elige Exportar arriba. Acerca el mapa hasta ver unas pocas manzanas y pulsa el botón azul Exportar. Se guarda un archivo llamado map.osm.
    .open = Abre ese archivo aquí o suéltalo en la ventana. También sirve un .osm.pbf. El juego nunca se conecta a internet.
guide-map-level = Del mapa al nivel
    .ground = Los edificios, el agua, los parques y las vías de tren forman el decorado. Las calles las construyes tú, y se ven tenues bajo el tablero.
    .gates = Donde una calle cruza el marco, entran y salen coches. Las calles mayores y con más carriles traen más.
    .editor = El juego busca un tráfico, un presupuesto y unos pares que se puedan lograr, y abre el nivel en el editor. Allí puedes probarlo, cambiarlo o guardarlo.
    .credit = Los mapas son obra de los colaboradores de OpenStreetMap. Su atribución acompaña al nivel y a sus imágenes.
guide-on-map = En el mapa
control-move-frame = Mover el marco
    .mouse = Arrastrarlo
control-snap-frame = Ajustarlo a un cruce
    .mouse = Doble clic en él
control-size-frame = Cambiar su tamaño
    .mouse = Arrastrar un punto
control-turn-frame = Girar el marco
    .mouse = Arrastrar el tirador
control-pan-map = Mover el mapa
    .mouse = Arrastrar fuera del marco
control-keep-side = Circular por el otro lado
    .mouse = Izq. o Der.
control-reset-frame = Volver al cruce principal
control-make-level = Crear el nivel
    .mouse = { import-make }

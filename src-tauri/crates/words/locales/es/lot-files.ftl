lot-no-level = no se encontró ningún nivel: se esperaba JSON, un parking con marco, líneas de tablero o una tabla CSV de coches
lot-hopeless = ningún vehículo que pueda usar la salida está alineado con ella, así que el parking no tiene solución
lot-unknown-layout = parece una lista de vehículos en un formato no admitido. Se admiten: una tabla CSV con la cabecera car,orientation,col,row,length y casillas contadas desde 1; JSON como { "{" }"R": [2, [3, 0], 1]{ "}" }; un tablero con una letra en cada casilla de un vehículo; un parking con marco, y el archivo de parking propio de Greenwave
lot-line-ignored = se ignora { $text }
lot-name-cut = "name" se recorta al límite de { $limit } caracteres

lot-other-format = esta versión lee el formato { $known }, no el { $found }
json-a-lot-file = un archivo de parking
json-the-lot = el parking
json-a-wall = un muro
json-the-exit = la salida
json-a-vehicle = un vehículo

json-a-car-config = una configuración de coches
car-misshapen = el coche { $name } debe escribirse [longitud, [fila, columna], orientación]
car-not-a-list = se omite { $name }: un coche se escribe [longitud, [fila, columna], orientación]
car-skipped = se omite el coche { $name }: { $why }
car-length = su longitud es { $found }, pero debe ser 2, 3 o 4
car-orientation = su orientación es { $found }, pero debe ser 0 (vertical) o 1 (horizontal)
car-off-lot = [{ $row }, { $column }] queda fuera del parking, cuyas filas y columnas van de 0 a 6

board-one-cell = el vehículo { $letter } ocupa una sola casilla, pero necesita dos o más; un muro es una x minúscula
board-not-straight = el vehículo { $letter } no forma una línea de casillas recta y continua
board-row-width = esta fila tiene { $count } casillas, pero las demás tienen { $width }
board-unknown-character = { $found } no significa nada en un tablero: usa una letra para un vehículo, "o" o "." para una casilla vacía y "x" para un muro
board-o-is-empty = "o" se lee como casillas vacías, igual que los puntos, y no como un vehículo
board-x-is-vehicle = "x" se lee como un vehículo y no como muros, porque todos los vehículos van en minúscula
board-no-target = el tablero no tiene objetivo: márcalo con A, X o r, o indícalo con --target
board-title = { $text } se lee como título, no como casillas
board-not-square = este tablero tiene { $count } casillas, pero una línea de tablero necesita un número cuadrado, como 36, o una / entre sus filas

course-no-target = este tablero necesita un objetivo P y, fuera de él, una K como salida
course-size = el tamaño indicado es { $given_rows }×{ $given_columns }, pero el tablero mide { $rows }×{ $columns }
course-count = se ignora la cantidad { $text }: aparte del objetivo, el tablero tiene { $others }
course-exit = la salida K debe estar justo fuera del tablero, al final de una fila o una columna

frame-too-short = un parking con marco necesita al menos 4 líneas, borde incluido, no { $count }
frame-line-width = el borde debe ser un rectángulo, y no lo es: esta línea mide { $length } de ancho, no { $width }
frame-no-room = no hay sitio dentro del borde
frame-second-exit = esta es una segunda salida, pero un parking solo tiene una
frame-no-exit = el parking no tiene salida: pon una X en el borde
frame-side-missing = el borde no es un rectángulo: le falta el lado { $side ->
        [top] superior
       *[bottom] inferior
    }
frame-exit-in-corner = la salida no puede estar en una esquina
frame-unknown-in-border = { $found } está en el borde, que se compone de + - | y X
frame-unknown-inside = { $found } no significa nada dentro del borde: usa c C t T a A b B para un vehículo, + para un muro, o un espacio
frame-several-in-line = hay varios vehículos alineados con la salida ({ $names }): marca el objetivo con a o A (coche) o con b o B (camión), o indícalo con --target

csv-no-heading = no hay fila de cabecera, así que las columnas se leen como car,orientation,col,row,length
csv-too-many-cars = hay más coches de los que caben en el límite de { $limit }×{ $limit }
csv-no-target = la tabla no tiene objetivo: llama X a ese coche o indícalo con --target
csv-column-twice = hay dos columnas llamadas { $heading }
csv-unknown-column = se ignora la columna desconocida { $heading }
csv-misspelt-column = se ignora la columna desconocida { $heading }; ¿querías decir "{ $known }"?
csv-column-missing = la tabla necesita una columna llamada "{ $name }": el formato admitido es car,orientation,col,row,length
csv-field-missing = a esta fila le falta "{ $heading }"
csv-orientation = la orientación debe ser H o V, no { $found }
csv-number = "{ $heading }" debe ser un número entero entre { $least } y el límite de { $limit }, no { $found }
csv-name-not-square = se ignora el { $rows }x{ $columns } del nombre del archivo, porque un parking CSV es cuadrado
csv-name-size = según el nombre del archivo, { $flaw }

target-missing = no hay ningún vehículo { $wanted } que pueda ser el objetivo: el parking tiene { $names }
target-kept = este tablero conserva su propio objetivo, porque { $why }
target-vertical = { $subject } es el objetivo, así que debe estar en horizontal: la salida queda a la derecha
target-out-of-line = { $subject } es el objetivo, así que debe estar alineado con la salida
target-vehicle = el vehículo { $name }
board-likewise = { $remark } (igual en { $count ->
        [one] { $count } tablero más
       *[other] { $count } tableros más
    })
target-guessed = se toma { $letter } como objetivo porque { $reason }. Para elegir otro, pulsa { -target-button } en el juego o añade --target NOMBRE al comando
target-guessed-over-rival = se toma { $letter } como objetivo porque { $reason }, aunque quizá sea { $rival }. Para elegir otro, pulsa { -target-button } en el juego o añade --target { $rival } al comando
target-because-cards = las tarjetas comerciales llaman X al coche rojo
target-because-red = { $letter } representa el coche rojo
target-because-primary = P representa el vehículo principal
target-because-usual = el objetivo de un tablero suele ser A
target-because-row = tiene letra de objetivo y está en la fila habitual de la salida
target-because-database = esa es la regla para una fila de base de datos y para una línea con "o" en las casillas vacías

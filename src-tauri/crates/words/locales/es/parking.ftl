move-no-vehicle = ese vehículo no existe
move-no-distance = hay que deslizarlo al menos una casilla
move-already-won = el parking ya está resuelto
move-blocked-by-vehicle = { $vehicle } choca con { $other }
move-blocked-by-wall = { $vehicle } choca con un muro
move-blocked-by-border = { $vehicle } choca con el borde
move-not-target = { $vehicle } no puede usar la salida: no es el objetivo

halt-positions = la búsqueda llegó a su límite de posiciones
halt-memory = la búsqueda llegó a su límite de memoria
halt-stopped = se detuvo la búsqueda

flaw-size = el parking mide { $rows }×{ $columns }; los parkings van desde 1×1 hasta el límite de { $limit }×{ $limit }
flaw-exit-outside = la salida no está junto al parking de { $rows }×{ $columns }
flaw-wall-outside = hay un muro fuera del parking de { $rows }×{ $columns }
flaw-name = { $name } no vale como nombre de vehículo: usa de 1 a { $limit } caracteres, sin comas
flaw-name-taken = ya hay un vehículo llamado { $name }
flaw-length = { $name } tiene longitud { $length }, pero un vehículo mide de 2 a { $limit } casillas
flaw-outside = { $name } se sale del parking de { $rows }×{ $columns }
flaw-on-wall = { $name } se solapa con un muro
flaw-overlap = { $name } se solapa con { $other }
harder-unwinnable = Solo se puede complicar un parking que tenga solución.
harder-too-large = Este parking tiene demasiadas posiciones para complicarlo. Uno más pequeño o más lleno tiene menos.
harder-none-found = No se ha encontrado un parking parecido y más difícil. Prueba otra vez, o cambia antes algunos vehículos.

share = Compartir
    .tip = Códigos, imágenes y archivos de diseño
share-level = Copiar el código del nivel
share-with-design = Copiarlo con mi diseño
share-with-solution = Copiarlo con mi solución
share-paste = Pegar un código
share-picture = Guardar una imagen
share-run = Guardar la simulación
share-own-solution = Guardar mi solución
share-any-solution = Guardar una solución
share-export = Exportar el diseño
share-import = Importar un diseño
share-with-win = Copiarlo con la solución
share-win = Guardar la simulación ganadora
share-once-found = al hallarla
share-once-won = al ganar
gif-making = Creando el GIF
gif-saved = El GIF se ha guardado como «{ $file }».
picture-saved = La imagen se ha guardado como «{ $file }».
design-saved = El diseño se ha guardado como «{ $file }».

code-field = Código de nivel
code-copied = Código copiado. Cualquiera que tenga Greenwave puede pegarlo.
code-copy = Copia este código
code-copy-advice = Desde aquí no se puede acceder al portapapeles. Pulsa Ctrl+C.
code-paste = Pega un código
code-paste-advice = Haz clic derecho en el cuadro y elige Pegar, o pulsa Ctrl+V. Sirve el mensaje entero en el que venía el código, y también el texto de un archivo de nivel.
code-open = Abrir
code-unusable = Este código no se puede abrir

offer-traffic =
    { $isShared ->
        [true] Este nivel trae un diseño de otra persona
       *[false] Este nivel trae un diseño
    }
    .where =
        { $isShared ->
            [true] Se guarda entre tus diseños como «{ $name }». Tal como está, no te da estrellas ni récords.
           *[false] Ya tienes uno igual entre tus diseños: «{ $name }».
        }
    .show = Ver el diseño
offer-parking =
    { $isShared ->
        [true] Este nivel trae una solución de otra persona
       *[false] Este nivel trae una solución
    }
    .where =
        { $isShared ->
            [true] Se guarda entre tus intentos como «{ $name }». Tal como está, no te da estrellas ni récords.
           *[false] Ya tienes una igual entre tus intentos: «{ $name }».
        }
    .show = Ver la solución
offered-decline = Intentarlo yo
offered-moves = Rehacer ejecuta sus jugadas una a una.
offered-working = Calculando su simulación…
offered-wins = Gana por { $cost }, con un retraso medio de { $delay }.
offered-loses = Pierde. { $why }

reload-offer = El archivo de este nivel ha cambiado.
reload = Recargar
reload-decline = Seguir con esta versión

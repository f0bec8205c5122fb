dialog-open-level = Abrir un nivel
dialog-import-design = Importar un diseño
dialog-export-design = Exportar el diseño
dialog-save-level = Guardar el nivel
dialog-save-pack = Guardar el pack
dialog-save-png = Guardar un PNG
dialog-save-gif = Guardar un GIF

filter-levels = Niveles y parkings
filter-openable = Niveles, parkings y mapas
filter-lots = Parkings
filter-designs = Diseños
filter-png = Imágenes PNG
filter-gif = Imágenes GIF
filter-all = Todos los archivos

replace-title = ¿Reemplazar el archivo?
replace-text = Ya hay un archivo llamado «{ $name }». Su contenido se perderá.
replace-yes = Reemplazar
replace-no = Elegir otro nombre
unsaved-title = ¿Cerrar sin guardar?
unsaved-text =
    Tus últimos cambios no se han guardado porque no se puede escribir en la carpeta de guardado. Si cierras Greenwave ahora, se perderán.

    Mientras siga abierto lo seguirá intentando, así que puedes liberar espacio en el disco o exportar tu trabajo a otro.
unsaved-yes = Cerrar igualmente
unsaved-no = Dejarlo abierto

failure-bug = Greenwave ha sufrido un error: { $cause }
failure-closing = Greenwave tiene que cerrarse: { $cause }
failure-starting = Greenwave no ha podido iniciarse: { $cause }
failure-title = Greenwave se ha detenido
failure-work-saved = Tu trabajo está guardado.
failure-work-unsaved = Tus últimos cambios no se han guardado porque no se puede escribir en la carpeta de guardado.
failure-log = Los detalles están en el registro: { $path }
recovery-title = Algo ha salido mal
recovery-text = Greenwave no puede mostrar el juego: { $cause }.
recovery-advice = Si la culpa es del controlador gráfico, prueba a cerrar el juego e iniciarlo con «greenwave --renderer canvas».
recovery-retry = Reintentar
recovery-close = Cerrar el juego

failure-unanswered = una petición quedó sin respuesta
failure-page-silent = su página no arranca
failure-out-of-memory = WebKit se quedó sin memoria
failure-crash = WebKit falló
failure-no-cause = no se indicó la causa
failure-no-home = no hay carpeta personal donde guardar
failure-no-display = no se puede abrir la pantalla del escritorio

mac-quit = Salir de Greenwave
mac-edit = Edición
mac-window = Ventana

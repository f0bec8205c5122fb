by-author = De { $author }
pack-flag = Pack
pack-levels =
    { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    }
pack-won-of = Ganados: { $won } de { $levels }
pack-begin = Empezar: { $level }
pack-next = Siguiente: { $level }
pack-won = Has ganado todos los niveles. Aún quedan estrellas por conseguir.
pack-perfect = Has ganado todos los niveles, con todas las estrellas.
pack-copy = Copiar código
    .tip = Un solo código contiene todo el pack
pack-edit = Editar
    .tip = Abrir este pack en el editor

make-pack = Crear un pack
draft-start-pack = Nuevo pack
    .about = Ordena varios niveles para compartirlos juntos
draft-pack =
    { $count ->
        [one] Pack de { $count } nivel
       *[other] Pack de { $count } niveles
    }
pack-name = Nombre del pack
pack-author = Autor
pack-brief = Acerca del pack
pack-new-level = Nuevo nivel
pack-add = Añadir…
    .tip = Copiar niveles de tus borradores, archivos y códigos
pack-play = Jugar el pack
    .tip = Jugarlo como lo harán los demás, con estrellas
pack-back = Volver al pack
pack-member = Nivel de { $pack }
pack-empty-title = Este pack aún no tiene niveles
pack-empty-advice = Crea uno con Nuevo nivel, o copia los que ya tengas con Añadir.
pack-row-edit = Editar { $name }
    .tip = Abrirlo en el editor de niveles
pack-row-drag = Arrastra para cambiar el orden
pack-row-up = Subir { $name }
    .tip = Subir
pack-row-down = Bajar { $name }
    .tip = Bajar
pack-row-duplicate = Duplicar { $name }
    .tip = Duplicar
pack-row-remove = Quitar { $name }
    .tip = Quitar del pack
pack-row-par = Par { $cost } · { $delay }
pack-row-no-brief = Sin descripción
pack-add-title = Añadir niveles
pack-add-advice = Con un clic copias un nivel, o todos los de un pack, al final del tuyo.
pack-add-nothing = Aquí aparecerán tus borradores y los niveles que hayas abierto.
pack-add-named = Añadir { $title }
pack-added = Añadido
pack-add-pasted = Añadir
pack-add-done = Listo

pack-check-waiting = Pendiente de comprobar…
pack-check-unfinished = Sin terminar. { $lack }
pack-check-three-stars = Se puede ganar con tres estrellas
pack-check-winnable = Se puede ganar. Sin pares, da una estrella
pack-check-pars-not-met = Se puede ganar, pero no se ha encontrado un diseño que cumpla los dos pares
pack-check-not-found = No se ha encontrado cómo ganar con ese presupuesto
pack-check-impossible = No se puede ganar. { $proof }
pack-checking = Comprobando el nivel { $number } de { $count }…
pack-sound = Todas las estrellas son posibles
    .text = El diseñador ha encontrado para cada nivel una victoria que cumple los dos pares.
pack-winnable = Todos los niveles se pueden ganar
    .text = El diseñador ha encontrado una victoria para cada uno. El editor de niveles sugiere pares para los que no los tienen.
pack-doubts =
    { $count ->
        [one] Hay que revisar { $count } nivel
       *[other] Hay que revisar { $count } niveles
    }
    .text = La lista explica por qué. Abre un nivel para cambiar su presupuesto o sus pares.

guide-packs = Packs
    .making = Un pack es una serie de niveles en orden. Elige Editor y luego { draft-start-pack }. Crea ahí sus niveles o copia los que ya tengas.
    .check = En segundo plano se comprueba que cada nivel se pueda ganar, y con sus tres estrellas.
    .sharing = Compártelo como un solo código o un solo archivo. Se abre con su propia página, y cada victoria lleva al siguiente nivel.

title-tagline = Traza las calles. Ajusta los semáforos. Deja que fluya.
title-play = Jugar
title-continue = Continuar
title-map = Mapa

ending = El final
ending-see = Ver el final
ending-heading = Todo en verde
ending-complete = Todo empezó con una sola carretera, en { $first }. Ahora los autobuses llegan puntuales, los niños vuelven de la escuela y en { $last } todo va sobre ruedas sin que nadie se pregunte quién lo hizo posible. Fuiste tú. Gracias por jugar.
ending-partial = { $last } ha crecido en torno a tus carreteras, y todo va sobre ruedas sin que nadie se pregunte quién lo hizo posible. Fuiste tú. En el camino de vuelta a { $first } aún hay pueblos que agradecerían tu ayuda. Gracias por jugar.
ending-of = de { $offered }
ending-levels = Niveles
ending-stars = Estrellas
ending-hard-levels = Niveles difíciles
ending-skipped =
    { $levels ->
        [one] Gana el nivel que te saltaste
       *[other] Gana los { $levels } niveles que te saltaste
    }
ending-unfinished =
    { $levels ->
        [one] Consigue las últimas estrellas, en un nivel
       *[other] Consigue más estrellas en { $levels } niveles
    }
ending-hard =
    { $levels ->
        [one] Atrévete con el último nivel difícil
       *[other] Atrévete con { $levels } niveles difíciles
    }
ending-daily = Juega un pueblo nuevo cada día
ending-editor = Crea tu propio pueblo
ending-close = Volver al mapa
ending-credits = Greenwave es software libre de los desarrolladores de Greenwave, con licencia MIT. Está hecho con Rust, Tauri y Phaser. Sus fuentes son Nunito, de The Nunito Project Authors, y Noto Sans CJK, de Adobe, con licencia SIL Open Font License 1.1.

stars-heading = Estrellas
star-new = nueva
star-earned-before = ya la tenías
play-test-won = ¡Tu nivel se puede ganar!
choose-level = Elegir nivel
chapter-end = Aquí acaba el capítulo «{ $chapter }».
next-level = Siguiente nivel
    .tip = Este diseño queda guardado
next-hard = Uno difícil
    .tip = Este capítulo tiene dos niveles difíciles. Son opcionales
stars-earned = { $earned } de { $offered } estrellas
praise-one-star = ¡Superado!
praise-two-stars = ¡Buena obra!
praise-three-stars = ¡Perfecto!
borrowed-design = Este diseño es de otra persona, así que no da estrellas ni récords. Uno tuyo sí los dará.
borrowed-solution = Esta solución es de otra persona, así que no da estrellas ni récords. Una tuya sí los dará.
finale = ¡Toda la ciudad fluye!
    .text = Has ganado { $levels } niveles y { $stars } de las { $offered } estrellas de la campaña. Cada día tienes un pueblo nuevo en Niveles.
finale-perfect = ¡Una ciudad perfecta!
    .text = Has ganado los { $levels } niveles. Las { $offered } estrellas son tuyas. Cada día tienes un pueblo nuevo en Niveles.

goal-win = Que lleguen todos
goal-cost = Coste máx. { $cost }
goal-delay =
    { $seconds ->
        [0] Sin ningún retraso
       *[other] Retraso medio máx. { $seconds } s
    }
goal-hidden-cost = Coste bajo: gana y verás el par
goal-hidden-delay = Poco retraso: gana y verás el par
goal-missed-by = { $amount } de más

record-cost = Menor coste
    .line = Menor coste: { $figure }
record-delay = Menor retraso
    .line = Menor retraso: { $figure }
record-moves = Menos jugadas
    .line = Menos jugadas: { $figure }
load = Cargar
load-design = Cargar: { $record }
    .tip = Poner en el tablero el diseño que lo logró. El actual queda guardado
load-moves = Cargar: { $record }
    .tip = Cargar estas jugadas como un intento. Rehacer las ejecuta una a una

### This translation is model-made.
###
### Обращение — на «вы», буква ё пишется. Словарь:
### board — поле; cell — клетка; row, column — ряд, столбец; lane — полоса; entrance, exit — въезд, выезд;
### gate — край ряда или столбца; design — схема; the designer — проектировщик; run — прогон; Simulate — «Пуск»;
### junction — перекрёсток; approach — подъезд; roundabout — кольцо; stop, yield — «Стоп», «Уступи дорогу»;
### light, signal — светофор; phase — фаза; offset — сдвиг; green wave — зелёная волна; zebra — «зебра»;
### level crossing — переезд; lorry — грузовик; ambulance — скорая; gap — просвет; rush — наплыв; bunch — группа;
### jam — пробка; gridlock — глухой затор; delay — задержка; deadline — лимит задержки; par — норма;
### capacity — предел (нагрузки); Rush hour — «Час пик»; Live — «Прогноз»; stage — этап; lot — парковка;
### target — цель; pack — набор; draft — черновик; play-test — тест; landmark — ориентир; jitter — разброс.
###
### Формы: gen, dat, acc — падежи; at — ответ на вопрос «где?»; plural, plural-gen — множественное число;
### m, f — род прилагательного; gender = f — у слов женского рода. Цвета названы во множественном числе («красные»).

language-name = Русский
decimal-point = { "," }

list-and = { ", " }
    .last = { " и " }
list-or = { ", " }
    .last = { " или " }
list-commas = { ", " }
list-sentences = { " " }
list-thousands = { "\u00A0" }

dollars = { $digits } $
negative-dollars = −{ $digits } $

live = Прогноз
    .tip = Просчитывать движение в фоне после каждого изменения
live-off = Прогноз выключен
live-not-run = После первого прогона
live-won = Будет победа
    .tip = Звёзды и рекорды даёт только «{ simulate }».
live-lost-no-route = Проезда нет
live-lost-gridlock = Будет затор
live-lost-congestion = Пробка через { $time }
live-lost-deadline = Опоздание через { $time }
live-lost-walker = Пешеходам не пройти
live-arrived = Доедет { $arrived } из { $cars }
live-cost = { $amount }
live-delay = Задержка { $amount }
live-better = −{ $amount }
live-worse = +{ $amount }

chart-arrivals = Потоки
    .tip = Кто, где и когда въезжает
chart-junctions = Перекрёстки
    .tip = Нагрузка, задержка и очередь на каждом подъезде к перекрёстку
chart-wave = Волна
    .tip = Зелёная волна: светофоры и машины одного маршрута во времени
chart-close = Закрыть график
chart-lost = неудача

arrivals-legend = Каждый штрих — одно прибытие на въезд.
arrivals-gate =
    { $side ->
        [up] Сверху, столбец { $column }
        [right] Справа, ряд { $row }
        [down] Снизу, столбец { $column }
       *[left] Слева, ряд { $row }
    }
arrivals-walkers = Пешеходы, ряд { $row }, столбец { $column }
arrivals-shut = Шлагбаумы
arrivals-row = { $gate }, { $color }: всего { $cars }, в пиковую минуту — { $busiestMinute }
load-with-peak = { $who }, { $busiestMinute }/мин
    .tip = { $busiestMinute } в пиковую минуту

junctions-none = Маршруты пока нигде не встречаются.
junctions-legend = Сначала самые загруженные. Задержки и очереди появятся после прогона.
junctions-legend-run = Сначала те, где теряется больше всего времени.
approach-junction = Перекрёсток
approach-from = Подъезд
approach-cars = Машины
approach-busiest = Пик за минуту
approach-delay = Ср. задержка
approach-queue = Макс. очередь
load-label = { $cars }/мин
hover-load =
    { $cars ->
        [1] Здесь проезжает { $who }.
       *[other] Здесь проезжает { $who }, до { $busiestMinute } в минуту.
    }
hover-holdups = Средняя задержка — { $delay }, очередь — до { $queue }.

route-previous = Предыдущий маршрут
route-next = Следующий маршрут
wave-legend = Линия — это машина; пока она стоит, линия горизонтальна. Тяните ленту, чтобы сдвинуть зелёный.
wave-no-lights = Линия — это машина; пока она стоит, линия горизонтальна. На этом маршруте нет светофоров.
wave-cars = Машины на маршруте во времени
wave-entrance = Въезд
wave-band = Сдвиг светофора { $number }
wave-light = Светофор { $number }
    .tip = Настроить светофор { $number }
wave-offset = +{ NUMBER($seconds, useGrouping: 0) } с

editor-untitled = Уровень без названия
editor-problem = { CAPITALIZED($problem) }.
editor-problem-asks = { CAPITALIZED($problem) }
draft-not-one-lot = в нём должна быть ровно одна парковка
draft-unknown-kind = эта версия Greenwave не знает черновиков такого типа

lack-of-color = У { FORM($color, "plural-gen") } машин нет { $what }.
lack-of-group = У группы { $group } { FORM($color, "plural-gen") } машин нет { $what }.
lack-both-gates = ни въезда, ни выезда
lack-entrance = въезда
lack-exit = выезда
lack-cars = Уровню нужны машины хотя бы одного цвета.
editor-landmark-on-gate = Ориентир не может стоять на въезде или выезде.
editor-too-far-out = Ориентиры и надписи ставятся не дальше { $limit } { $limit ->
            [one] клетки
            [few] клеток
           *[other] клеток
        } от поля.
editor-gate-blocked = Препятствие закрывает проезд { FORM($gate, "at") }.
lack-target = Парковке нужна цель — машина, которую надо вывести.
editor-target-out-of-line = Цель стоит не на одной линии с выездом.
editor-target-at-exit = Цель уже стоит у выезда.

editor-lot-exit-place = Выезд ставится вплотную к парковке, в конце ряда или столбца.
editor-vehicle-too-short = Чтобы поставить машину, проведите хотя бы по двум клеткам.
editor-vehicle-outside = Машина должна стоять внутри парковки.
editor-wall-in-way = Мешает стена.
editor-vehicle-in-way = Мешает другая машина.
editor-entrance-place = Въезд ставится снаружи, вплотную к полю.
editor-exit-place = Выезд ставится вплотную к полю или на голубую клетку.
editor-railway-place = Железная дорога идёт вдоль ряда или столбца.
editor-railways-meet = Все железные дороги должны быть параллельны.
editor-railway-in-way = Мешает другая железная дорога.
editor-off-grid = Это выйдет за край поля.
editor-exit-covered = Это закроет выезд.
editor-nothing-to-copy = Копировать здесь нечего. Въезды, выезды, пешие маршруты и рельсы можно только двигать.
editor-budget-below-starter = Бюджета должно хватать на стартовую схему, а она стоит { $cost }.
editor-no-win-found = Для уровня в нынешнем виде победа не найдена.
editor-file-differs = В файле уже не этот уровень. Сохраните его ещё раз.
editor-walkers-place = Проведите от одного здания к другому.
editor-gone = Этого уже нет.
editor-no-flow = Сначала добавьте цвет машин.
editor-out-of-range = { $what }: допустимо от { $least } до { $most }.
figure-budget = Бюджет
figure-colors = Число цветов
figure-rows = Число рядов
figure-columns = Число столбцов
figure-cars = Число машин
figure-interval = Интервал между машинами в секундах
figure-start = Время до первой машины в секундах
figure-jitter = Разброс
figure-deadline = Лимит задержки
figure-railways = Число железных дорог
figure-train-interval = Интервал между поездами в секундах
figure-closed = Время закрытия переезда в секундах
figure-walks = Число пеших маршрутов
figure-walkers = Число пешеходов
figure-landmarks = Число ориентиров
figure-landmark-side = Сторона ориентира
figure-labels = Число надписей
figure-hints = Число подсказок
figure-par-cost = Норма стоимости
figure-par-delay = Норма задержки
figure-stage = Этап
figure-stages = Число этапов

removed-by-resizing = После уменьшения не поместилось: { $things }. Отмена { $total ->
        [1] это
       *[other] всё
    } вернёт.
removed-by-erasing = Стёрто: { $things }. Отмена всё вернёт.
removed-by-editing = При этом удалено: { $things }. Отмена { $total ->
        [1] это
       *[other] всё
    } вернёт.
editor-budget-for-starter = Бюджет теперь { $budget }, чтобы хватило на стартовую схему.
count-starter = { $count } { $count ->
            [one] элемент
            [few] элемента
           *[other] элементов
        } стартовой схемы
count-entrances = { $count } { $count ->
            [one] въезд
            [few] въезда
           *[other] въездов
        }
count-exits = { $count } { $count ->
            [one] выезд
            [few] выезда
           *[other] выездов
        }
count-scenery = { $count } { $count ->
            [one] клетка
            [few] клетки
           *[other] клеток
        } пейзажа
count-roads = { $count } { $count ->
            [one] клетка
            [few] клетки
           *[other] клеток
        } дороги
count-railways = { $count } { $count ->
            [one] железная дорога
            [few] железные дороги
           *[other] железных дорог
        }
count-landmarks = { $count } { $count ->
            [one] ориентир
            [few] ориентира
           *[other] ориентиров
        }
count-labels = { $count } { $count ->
            [one] надпись
            [few] надписи
           *[other] надписей
        }
count-walkers = { $count } { $count ->
            [one] пеший маршрут
            [few] пеших маршрута
           *[other] пеших маршрутов
        }
count-vehicles = { $count } { $count ->
            [one] машина
            [few] машины
           *[other] машин
        }
count-walls = { $count } { $count ->
            [one] стена
            [few] стены
           *[other] стен
        }

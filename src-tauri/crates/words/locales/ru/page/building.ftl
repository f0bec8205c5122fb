start-over = Заново
simulate = Пуск
    .tip = Запустить движение

hover-crawls = На этой клетке машины еле ползут.
hover-filter = Здесь проезжают только { $admitted }.
edit-refund = возврат { $amount }
edit-free = даром
lesson-step = { $step }/{ $steps }

brief-heading = Задание
routes-heading = Маршруты · { $connected } из { $routes }
demand-cars =
    { $cars } { $kind ->
        [lorry] { $cars ->
            [one] грузовик
            [few] грузовика
           *[other] грузовиков
        }
        [bus] { $cars ->
            [one] автобус
            [few] автобуса
           *[other] автобусов
        }
        [ambulance] { $cars ->
            [one] скорая
            [few] скорые
           *[other] скорых
        }
       *[car] { $cars ->
            [one] машина
            [few] машины
           *[other] машин
        }
    } · { $color }
vehicle-count =
    { $count } { $kind ->
        [lorry] { $count ->
            [one] грузовик
            [few] грузовика
           *[other] грузовиков
        }
        [bus] { $count ->
            [one] автобус
            [few] автобуса
           *[other] автобусов
        }
        [ambulance] { $count ->
            [one] скорая
            [few] скорые
           *[other] скорых
        }
        [mixed] { $count ->
            [one] машина
            [few] машины
           *[other] машин
        }
       *[car] { $count ->
            [one] машина
            [few] машины
           *[other] машин
        }
    }
demand-walkers = { $count } { $count ->
            [one] пешеход
            [few] пешехода
           *[other] пешеходов
        }
demand-deadline = Задержка не больше { NUMBER($deadline, useGrouping: 0) } с
deadline-reminder =
    Лимит задержки — { NUMBER($deadline, useGrouping: 0) } с: { $color } { $kind ->
        [lorry] грузовики
        [bus] автобусы
        [ambulance] скорые
       *[car] машины
    } не могут ждать дольше
demand-bus = Их задержка идёт за десять
demand-waves = в { $waves } { $waves ->
            [one] волну
            [few] волны
           *[other] волн
        }
demand-interval = раз в { NUMBER($interval, useGrouping: 0) } с
demand-late = раз в { NUMBER($interval, useGrouping: 0) } с, старт через { NUMBER($first, useGrouping: 0) } с
demand-single = через { NUMBER($first, useGrouping: 0) } с
route-from =
    { $side ->
        [up] Сверху
        [right] Справа
        [down] Снизу
       *[left] Слева
    }
route-way =
    { $from ->
        [up] Сверху
        [right] Справа
        [down] Снизу
       *[left] Слева
    } { $to ->
        [up] наверх
        [right] направо
        [down] вниз
        [left] налево
       *[inside] в ряд { $row }, столбец { $column }
    }
route-to =
    { $to ->
        [up] Наверх
        [right] Направо
        [down] Вниз
        [left] Налево
       *[inside] В ряд { $row }, столбец { $column }
    }
route-connected = готов
route-short = обрыв
route-missing = нет дороги
list-rest = и ещё { NUMBER($count, useGrouping: 0) }
warnings-heading = Замечания · { $count }

other-traffic = Поперёк пути
track-row = Поезда в ряду { $row }
track-column = Поезда в столбце { $column }
railway-timetable = закрыт на { $closed } с раз в { $every } с, впервые через { $first } с
walk-open = открыт
walk-cut = отрезан
from-stage = С этапа { $stage }
stage-of = Этап { $stage } из { $stages }
stages-to-come = Что впереди
stage-last = Это последний этап.
stage-grant = +{ $grant }
stage-back = Назад
    .tip = К схеме, с которой пройден прошлый этап: её дороги снова можно будет менять
stage-next = Следующий этап
stage-grows = Город растёт
stage-roads-stay = Эти дороги и мосты останутся насовсем.

hint = Подсказка
    .tip = Сначала где, потом почему, потом что изменить. Победа с подсказками получит пометку
show-solution = Показать решение
    .tip = Посмотреть выигрышную схему. Победа на её основе получит пометку
solution-warning = Будет показано всё решение. Победа на его основе получит пометку «с помощью».
solution-confirm = Показать
hint-more = Подробнее
hint-for-design = Разобрать мою схему
hint-why = Почему?
hint-how = Что изменить?
hint-take = Сделать
    .priced = Сделать · { $price }
looking-for-hint = Ищем подсказку…
looking-for-solution = Ищем решение…

signal = Светофор
signal-close = Закрыть панель светофора
signal-add-phase = Ещё фаза
signal-remove = Убрать светофор
signal-setting-offset = Сдвиг
    .tip = Цикл начнётся позже. Для зелёной волны задайте время пути от предыдущего светофора.
signal-offset-field = сдвиг
signal-setting-adaptive = Адаптивный
    .tip = Гасит зелёный раньше, если никто не едет, а на красном кто-то ждёт.
signal-cycle =
    { $adaptive ->
        [true] Цикл — до { NUMBER($seconds, useGrouping: 0) } с, включая жёлтый.
       *[false] Цикл — { NUMBER($seconds, useGrouping: 0) } с, включая жёлтый.
    }
signal-bar-offset = Потяните шкалу, чтобы изменить сдвиг
signal-bar-green = Потяните, чтобы изменить длину зелёного
timing-copy = Копировать
    .tip = Скопировать фазы. Затем откройте другой светофор и вставьте их
timing-paste = Вставить
    .tip = Светофор получит скопированные фазы, а сдвиг останется прежним.
phase-name = Фаза { $number }
phase-length = зелёный в фазе { $number }
phase-light = Фаза { $number }: светофор { $letter }
phase-all-red = Всем красный
phase-remove = Убрать фазу { $number }

cell-contents = { $place }: { $contents }
cell-with-rules = { $description }. { $rules }
cell-free = свободно
cell-outside = за краем поля
cell-entrance = въезд ({ $color })
cell-flag = флаг ({ $color })
cell-obstacle-tree = дерево
cell-obstacle-building = здание
cell-obstacle-stone = камень
cell-obstacle-water = вода
cell-obstacle-other = препятствие
cell-road = дорога
cell-bridge = мост
cell-zebra = «зебра»
cell-filter = фильтр, проезжают { $admitted }
cell-railway = железная дорога
cell-footpath = путь пешеходов
cell-walkers-from = отсюда выходят пешеходы
cell-walkers-to = сюда идут пешеходы
cell-arrow =
    { $way ->
        [up] стрелка вверх
        [right] стрелка вправо
        [down] стрелка вниз
       *[left] стрелка влево
    }
cell-junction = перекрёсток
cell-crawl = машины ползут
cell-approach = перед перекрёстком

tool-help-heading = { $tool }

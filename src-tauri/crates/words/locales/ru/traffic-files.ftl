level-is-design = это схема, а не уровень; откройте уровень, для которого она построена
design-is-level = это уровень, а не схема; в схеме дороги перечислены в "roads"
level-is-pack = это набор уровней, а здесь нужен один уровень
design-is-pack = это набор уровней, а не схема; в схеме дороги перечислены в "roads"
file-newer-format = у файла формат { $newer }, а эта версия Greenwave читает форматы до { $known } включительно; обновите Greenwave
cell-is-corner = { $cell } — это угол, и сторону по нему не определить; у въезда или выезда либо ряд, либо столбец равен 0 или -1, а второе число считается с 1
cell-off-grid = { $cell } — за пределами поля, где есть ряды с 1 по { $rows } и столбцы с 1 по { $columns }; у въезда или выезда одно из чисел равно 0 или -1
road-repeated = дорога { FORM($cell, "at") } есть и в строке { $line }; записи объединены

level-name-cut = название обрезано до { $limit } { $limit ->
            [one] символа
            [few] символов
           *[other] символов
        }
obstacle-off-grid = "{ $key }" равно { $outside }, это за пределами поля: { $axis ->
        [row] ряды
       *[column] столбцы
    } идут с 1 по { $last }
obstacle-both-forms = укажите либо "{ $single }", либо "{ $from }" и "{ $to }", но не всё сразу
obstacle-misspelt = { $text } рисуется как обычное препятствие; может быть, нужно "{ $known }"?
flows-empty = список "cars" пуст; уровню нужны машины хотя бы одного цвета
flows-too-many = слишком много цветов: { $count } при максимуме { $limit }
flows-too-many-cars = слишком много машин: всего { $count } при максимуме { $limit }
flow-too-late = последняя { FORM($color, "f") } машина появится через { $seconds } с, а игровое время ограничено { $hours } ч
entrances-empty = список "entrances" пуст; этим машинам нужен хотя бы один въезд
entrances-too-many = слишком много въездов: { $count } при максимуме { $limit }
entrance-inside = въезд { FORM($cell, "at") } находится внутри поля; машины въезжают из столбца 0 (слева), столбца -1 (справа), ряда 0 (сверху) или ряда -1 (снизу)
exit-on-obstacle = выезд { FORM($cell, "at") } попадает на препятствие, где дорогу не построить
gate-blocked = { FORM($gate, "at") } не проехать: { FORM($inside, "at") } стоит препятствие
railways-too-many = слишком много железных дорог: { $count } при максимуме { $limit }
railways-meet = эта железная дорога встретится с другой; все они должны идти параллельно, каждая по своему ряду или столбцу
railway-row-or-column = железной дороге нужен либо "row", либо "column"
railway-over-gate = железная дорога проходит по въезду или выезду { FORM($place, "at") }
railway-never-open = "every" должно быть больше "closed" хотя бы на { $least } с, чтобы машины успевали проехать
walkers-too-many = слишком много пеших маршрутов: { $count } при максимуме { $limit }
walkers-no-building = пешеходы идут от здания к зданию, а { FORM($cell, "at") } здания нет
walkers-at-home = у пешеходов "from" и "to" совпадают: { $cell }
walkers-walled-in = препятствия или железная дорога не дают пешеходам пройти от { FORM($from, "gen") } до { FORM($to, "gen") }
walkers-too-late = последний пешеход выйдет через { $seconds } с, а игровое время ограничено { $hours } ч
landmarks-too-many = слишком много ориентиров: { $count } при максимуме { $limit }; лишние пропущены
landmark-too-large = ориентир пропущен: его сторона не может быть длиннее { $limit } { $limit ->
            [one] клетки
            [few] клеток
           *[other] клеток
        }
landmark-on-free-cell = ориентир пропущен: { FORM($cell, "at") } нет препятствия
landmarks-overlap = ориентир пропущен: он накладывается на один из предыдущих
setting-too-many = слишком много записей в "{ $key }": { $count } при максимуме { $limit }; лишние пропущены
setting-text-cut = текст "{ $key }" обрезан до { $limit } { $limit ->
            [one] символа
            [few] символов
           *[other] символов
        }
street-point-count = улица пропущена: число её точек должно быть от 2 до { $limit }
street-point-shape = улица пропущена: точка записывается как [ряд, столбец]
outskirts-in-grid = прямоугольник пропущен: окрестности должны лежать за пределами поля
labels-too-many = слишком много надписей: { $count } при максимуме { $limit }; лишние пропущены
label-cut = надпись обрезана: она не может быть длиннее { $limit } { $limit ->
            [one] символа
            [few] символов
           *[other] символов
        }
stages-too-many = слишком много этапов: { $count } при максимуме { $limit }
stage-missing = этапа { $stage } нет: всего их { $stages }, и каждая запись в "stages" добавляет ещё один
stage-without-cars = на этапе 1 нет машин
key-left-out = ключ "{ $key }" пропущен: { $problem }
text-cut = { $what }: текст обрезан до { $limit } { $limit ->
            [one] символа
            [few] символов
           *[other] символов
        }
hints-too-many = слишком много подсказок: { $count } при максимуме { $limit }; лишние пропущены

pack-empty = список "levels" пуст; в наборе должен быть хотя бы один уровень
pack-too-long = слишком много уровней: { $count } при максимуме { $limit }
pack-too-large = с уровнем { $number } общее число клеток превышает максимум ({ $limit })
pack-holds-design = это схема, а не уровень; уровень хранит схему в "starter"
pack-holds-other = в наборе могут быть только дорожные уровни
pack-problem = уровень { $number }: { $problem }
pack-named-problem = уровень { $number }, { $name }: { $problem }
pack-level-name = Уровень { $number }

stage-not-won = схема этапа { $stage } не выигрывает, поэтому следующих быть не может
filter-length = в "only" должны быть цвета или виды транспорта, числом от 1 до { $limit }
filter-unknown-word = { $text } — это не цвет и не { $kinds }
filter-strange-color = на уровне нет машин цвета { $text }
signal-time-rounded = { $what }: значение округлено до { $rounded }, так как светофоры считают десятыми долями секунды

json-a-level = уровень
json-a-pack = набор
json-a-hint = подсказка
json-the-grid = поле
json-a-tool = инструмент
json-an-obstacle = препятствие
json-a-road = дорога
json-a-car-type = тип машин
json-an-entrance = въезд
json-an-exit = выезд
json-an-arrow = стрелка
json-a-design = схема
json-a-gate = въезд или выезд
json-a-signal = группа светофоров
json-a-phase = фаза
json-a-light = светофор
json-a-railway = железная дорога
json-walkers = пеший маршрут
json-a-building = здание
json-a-landmark = ориентир
json-a-street = улица
json-a-point = точка
json-a-label = надпись
json-a-stage = этап
json-withheld = запрет
json-admitted = цвет или вид транспорта

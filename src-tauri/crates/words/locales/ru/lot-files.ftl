lot-no-level = уровень не найден: ожидается JSON, парковка в рамке, поле из букв или таблица машин в CSV
lot-hopeless = на одной линии с выездом нет машины, которой можно выехать, поэтому парковка непроходима
lot-unknown-layout = похоже на список машин в неизвестном формате. Поддерживаются: таблица CSV с заголовком car,orientation,col,row,length и счётом клеток с 1; JSON вида { "{" }"R": [2, [3, 0], 1]{ "}" }; поле, где каждая клетка машины отмечена буквой; парковка в рамке; собственный файл парковки Greenwave
lot-line-ignored = строка { $text } пропущена
lot-name-cut = текст "name" обрезан до { $limit } { $limit ->
            [one] символа
            [few] символов
           *[other] символов
        }

lot-other-format = эта версия читает формат { $known }, а не { $found }
json-a-lot-file = файл парковки
json-the-lot = парковка
json-a-wall = стена
json-the-exit = выезд
json-a-vehicle = машина

json-a-car-config = расстановка машин
car-misshapen = машину { $name } нужно записать как [длина, [ряд, столбец], ориентация]
car-not-a-list = запись { $name } пропущена: машина записывается как [длина, [ряд, столбец], ориентация]
car-skipped = машина { $name } пропущена: { $why }
car-length = её длина — { $found }, а должна быть 2, 3 или 4
car-orientation = её ориентация — { $found }, а должна быть 0 (вертикально) или 1 (горизонтально)
car-off-lot = [{ $row }, { $column }] — за пределами парковки, где ряды и столбцы идут с 0 по 6

board-one-cell = машина { $letter } занимает одну клетку, а нужно не меньше двух; стена обозначается строчной x
board-not-straight = клетки машины { $letter } не образуют сплошную прямую линию
board-row-width = в этом ряду { $count } { $count ->
            [one] клетка
            [few] клетки
           *[other] клеток
        }, а в остальных — { $width }
board-unknown-character = { $found } на поле ничего не значит: машина — это буква, пустая клетка — o или точка, стена — x
board-o-is-empty = "o" считается пустой клеткой, как и точка, а не машиной
board-x-is-vehicle = "x" считается машиной, а не стеной, так как все машины записаны строчными буквами
board-no-target = на поле нет цели: обозначьте её A, X или r либо укажите через --target
board-title = { $text } считается заголовком, а не клетками
board-not-square = на этом поле { $count } { $count ->
            [one] клетка
            [few] клетки
           *[other] клеток
        }, а при записи в строку их число должно быть квадратом, например 36, иначе между рядами нужна /

course-no-target = этому полю нужны цель P и одна буква K снаружи — выезд
course-size = указан размер { $given_rows }×{ $given_columns }, а у поля он { $rows }×{ $columns }
course-count = число { $text } не учтено: машин на поле, не считая цели, — { $others }
course-exit = выезд K должен стоять вплотную к полю, в конце ряда или столбца

frame-too-short = парковке в рамке нужно не меньше 4 строк вместе с рамкой, а не { $count }
frame-line-width = рамка должна быть прямоугольной: ширина этой строки — { $length }, а не { $width }
frame-no-room = внутри рамки нет места
frame-second-exit = это второй выезд, а у парковки он только один
frame-no-exit = у парковки нет выезда: поставьте X в рамке
frame-side-missing = рамка не прямоугольная: нет { $side ->
        [top] верхней
       *[bottom] нижней
    } стороны
frame-exit-in-corner = выезд не может быть в углу
frame-unknown-in-border = в рамке стоит { $found }, а она состоит только из + - | и X
frame-unknown-inside = { $found } внутри рамки ничего не значит: машина — это c C t T a A b B, стена — +, пустая клетка — пробел
frame-several-in-line = на одной линии с выездом несколько машин ({ $names }): обозначьте цель a или A (легковая), b или B (грузовик) либо укажите через --target

csv-no-heading = строки заголовка нет, поэтому столбцы читаются как car,orientation,col,row,length
csv-too-many-cars = машин больше, чем помещается на самой большой парковке, { $limit }×{ $limit }
csv-no-target = в таблице нет цели: назовите эту машину X или укажите через --target
csv-column-twice = столбец { $heading } встречается дважды
csv-unknown-column = неизвестный столбец { $heading } пропущен
csv-misspelt-column = неизвестный столбец { $heading } пропущен; может быть, нужно "{ $known }"?
csv-column-missing = в таблице нужен столбец "{ $name }": она читается в формате car,orientation,col,row,length
csv-field-missing = в этой строке нет значения "{ $heading }"
csv-orientation = ориентация должна быть H или V, а не { $found }
csv-number = в "{ $heading }" должно быть целое число от { $least } до { $limit }, а не { $found }
csv-name-not-square = размер { $rows }x{ $columns } в имени файла не учтён: парковка в CSV всегда квадратная
csv-name-size = судя по имени файла, { $flaw }

target-missing = машины { $wanted } нет, и целью её не сделать: на парковке есть { $names }
target-kept = у этого поля остаётся своя цель, так как { $why }
target-vertical = { $subject } — цель, поэтому должна стоять горизонтально: выезд находится справа
target-out-of-line = { $subject } — цель, поэтому должна стоять на одной линии с выездом
target-vehicle = машина { $name }
board-likewise = { $remark } (то же ещё на { $count } { $count ->
            [one] поле
            [few] полях
           *[other] полях
        })
target-guessed = целью считается { $letter }, так как { $reason }. Чтобы выбрать другую, нажмите в игре «{ -target-button }» или добавьте к команде --target ИМЯ
target-guessed-over-rival = целью считается { $letter }, так как { $reason }, но, возможно, имелась в виду { $rival }. Чтобы выбрать другую, нажмите в игре «{ -target-button }» или добавьте к команде --target { $rival }
target-because-cards = на карточках настольной игры красная машина обозначена X
target-because-red = { $letter } обозначает красную машину
target-because-primary = P обозначает главную машину
target-because-usual = цель обычно обозначают A
target-because-row = у неё буква цели и она стоит в ряду, где обычно выезд
target-because-database = так принято для записей из базы и для строк, где пустые клетки обозначены o

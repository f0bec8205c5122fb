lot-restart = Заново
    .tip = Вернуться к началу
lot-hint = Подсказка
    .tip = Показать лучший ход. Подсказки не отнимают звёзд
lot-new = Новая задача
    .tip = Создать парковку примерно той же сложности
lot-next = Дальше
    .tip = К следующей парковке
lot-solve = Решение
    .tip =
        { $isTest ->
            [true] Посмотреть, как выехать из этой позиции
           *[false] Посмотреть, как выехать из этой позиции. Ради звезды за норму придётся начать заново
        }
lot-making-title = Создаём новую задачу…
lot-making-text = Самые сложные находятся не сразу.

target-choose = Цель
    .tip = Выбрать, какая машина должна выехать
target-question = Какая машина должна выехать?
target-explanation = В разных файлах цель отмечают по-разному. Для этой парковки ваш выбор запомнится.
target-vehicle = Машина { $name }
target-place = ряд { $row }, столбец { $column }

legend-goal = Задача
legend-keys = Клавиши
legend-drive = До финишной черты должен добраться { $vehicle }. Сдвиг на любое расстояние — один ход.
legend-slide = Сдвинуть выбранную машину
legend-select = Выбрать другую
legend-hint = Подсказка
legend-solve = Решение
legend-restart = Заново

pack-earlier = Предыдущие парковки
pack-later = Следующие парковки
pack-go-to = Перейти к парковке
pack-go-to-placeholder = Номер
pack-size = { $total } { $total ->
            [one] парковка
            [few] парковки
           *[other] парковок
        }
pack-solved = решено { $solved }
pack-range = { $first }–{ $last } из { $matching }
pack-no-match = Под фильтр ничего не подходит
pack-no-other = Других парковок под этот фильтр нет.
pack-finding-pars = Ищем нормы, осталось: { $pending }
pack-filter-par = Показать только одну норму
pack-any-par = Все нормы
pack-par = Норма { $par } · решено { $solved } из { $lots }
pack-unsolved = Нерешённые
    .tip = Скрыть решённые парковки
pack-next-unsolved = К нерешённой
    .tip = К следующей парковке, которую вы не решили
pack-lot = Парковка { NUMBER($number, useGrouping: 0) }
pack-bad-number = Введите число от 1 до { $total }.

lot-hinted = Сдвиньте { $slide }
    .shortest = Отсюда можно выехать самое меньшее за { $moves } { $moves ->
            [one] ход
            [few] хода
           *[other] ходов
        }.
    .unproven = Так можно выехать за { $moves } { $moves ->
            [one] ход
            [few] хода
           *[other] ходов
        }. Возможно, есть путь короче.
search-tried = Проверено позиций: { $positions }.
search-best = Пока лучшее — { $moves } { $moves ->
            [one] ход
            [few] хода
           *[other] ходов
        }.
replay-banner = Решение
replay-back = Ход назад
replay-on = Ход вперёд
replay-scrubber = Ход
replay-leave = К моей игре
    .tip = Остановить показ решения
replay-to-editor = В редактор
    .tip = Остановить показ решения
replay-start = Впереди { $moves } { $moves ->
            [one] ход
            [few] хода
           *[other] ходов
        }
replay-move = Ход { $made } из { $moves }: { $slide }
replay-shortest = Это кратчайшее решение.
replay-unproven = Не доказано, что это решение кратчайшее.
replay-game-kept = Ваша игра сохранена.
moves-of-player = Ваши ходы
moves-of-solution = Решение
moves-none = Пока нет
move-numbered = Ход { $number }: { $slide }
move-there-and-back = { $vehicle } туда и обратно
moves-copy = Копировать
    .tip = Скопировать ходы как текст
moves-copied = Ходы скопированы.
share-board-line = Копировать строкой
    .tip = Строка из букв, которую читают и другие программы
board-line-copied = Строка скопирована.
text-copy = Скопируйте этот текст
editor-lot-name = Название парковки
    .placeholder = Назовите парковку
editor-puzzle = Задача
editor-lot-solve = Решение
    .tip = Посмотреть кратчайшее решение
harder = Усложнить
    .tip = Поискать норму выше, поменяв не больше трёх машин
harder-searching = Ищем…
harder-slid = Теперь норма — { $par }: те же машины на других местах. Это можно отменить.
harder-made = Теперь норма — { $par }. Новых машин: { $vehicles }. Это можно отменить.

vehicle-list = Машины
vehicle-target =
    { $kind ->
        [truck] грузовик со звездой
       *[car] автомобиль со звездой
    }
vehicle-named =
    { $kind ->
        [truck] грузовик { $name }
       *[car] автомобиль { $name }
    }
vehicle-lying =
    { $axis ->
        [vertical] { $vehicle }, по вертикали
       *[horizontal] { $vehicle }, по горизонтали
    }
vehicle-standing = { $lying }, ряд { $row }, столбец { $column }
vehicle-blocked = Заперт: { $standing }
vehicle-slide =
    { $vehicle } на { $cells } { $cells ->
            [one] клетку
            [few] клетки
           *[other] клеток
        } { $way ->
        [up] вверх
        [right] вправо
        [down] вниз
       *[left] влево
    }

moves-made = { $figure } { $moves ->
            [one] ход
            [few] хода
           *[other] ходов
        }
par-exact = норма { $moves }
par-at-most = норма до { $moves }
par-pending = ищем норму…
par-unwinnable = непроходима
par-limit-reached = норма: ?
lot-grade = Сложность { $score }
lot-grade-figures = Норма { $par }. Ходов, похожих на ошибку: { $setbacks }. Позиций: { $positions }. Решить наугад — как угадать { $choices } { $choices ->
            [one] бросок
            [few] броска
           *[other] бросков
        } монеты подряд
lot-goal-win = Вывести машину
lot-goal-moves = Выехать за { $moves } { $moves ->
            [one] ход
            [few] хода
           *[other] ходов
        }
lot-goal-par = Уложиться в норму
lot-goal-forfeited = решение показано: заново
help-costs-a-star = Подсказки бесплатны. «Решение» лишает эту попытку второй звезды.
help-was-taken = Вы видели решение. Чтобы получить вторую звезду, начните заново.
help-costs-nothing = Обе звезды уже ваши.

lot-how-to-play = Выведите машину со звездой
    .text = Тяните машину вдоль её полосы или щёлкните по ней, а затем по точке. Можно и клавишами со стрелками.
lot-note-unwinnable = Эта парковка непроходима
    .text = Ошибок в ней нет, но никакие ходы не приведут цель к выезду.
lot-note-limit-reached = Поиск достиг предела
    .text = Позиций слишком много, все не перебрать. Решение всё же может быть.
lot-already-won = Уже пройдена
    .text = Цель с самого начала стоит у выезда.
lot-perfect = Идеально!
lot-solved = Решено!
lot-won-how =
    Выезд за { $moves } { $moves ->
            [one] ход
            [few] хода
           *[other] ходов
        }{ $hints ->
        [0] { "" }
        [one] , с { $hints } подсказкой
        [few] , с { $hints } подсказками
       *[other] , с { $hints } подсказками
    }{ $sawSolution ->
        [true] , после просмотра решения
       *[false] { "" }
    }.
lot-won-over =
    { $over ->
        [0] Это норма: короче не бывает.
       *[other] Это на { $over } больше нормы.
    }
lot-won-banner = Победа! Выезд за { $moves } { $moves ->
            [one] ход
            [few] хода
           *[other] ходов
        }

title-pasted = Вставленный уровень
title-shared = Присланный уровень
title-of-town = { $title }: { $town }
title-example = Пример
title-daily = Задача дня
title-lot = Парковка
title-easy = Лёгкий { $number }
title-medium = Средний { $number }
title-hard = Сложный { $number }
title-expert = Эксперт { $number }
title-lot-of-size = Парковка { $rows }×{ $columns }
title-your-lot = Ваша парковка
title-draft = Черновик
title-built-in-lot = { $tier } { $number }
title-new-puzzle = Новая задача: { $tier }
title-lot-in-pack = { $name }, парковка { $number }
title-new-lot = Новая: { $tier }
title-daily-lot = Парковка дня { $date }

tier-learner = Ученик
tier-commuter = Водитель
tier-cabbie = Таксист
tier-valet = Парковщик
tier-legend = Легенда
tier-moves-from = От { $least } { $least ->
            [one] хода
            [few] ходов
           *[other] ходов
        }.
tier-moves = От { $least } до { $most } { $most ->
            [one] хода
            [few] ходов
           *[other] ходов
        }.

slot-first-design = Схема 1
slot-first-attempt = Попытка 1
slot-lowest-cost = Самая дешёвая
slot-lowest-delay = Самая быстрая
slot-fewest-moves = Самая короткая
slot-highest-capacity = Самая выносливая
slot-win = { $cost }, { $delay } с
slot-designers = Схема проектировщика
slot-trimmed = { " " }(урезана)
slot-solution = Решение
slot-shared-design = Присланная схема
slot-shared-solution = Присланное решение

slot-missing = Ничего с названием «{ $name }» нет.
slot-record-not-kept = То, чем поставлен этот рекорд, не сохранилось.
slot-name-empty = Название не может быть пустым.
slot-name-taken = Название «{ $name }» уже занято.
slot-is-only-one = Единственную удалить нельзя.
design-gone = Этой схемы уже нет.
draft-gone = Этого черновика уже нет.
level-gone = Этого уровня уже нет.
lot-gone = Этой парковки уже нет.
lot-target-refused = «{ $name }» не может быть целью.
lot-not-in-pack = Парковки { $number } нет: номера идут с 1 по { $last }.
import-too-late = Уже открыт другой уровень, поэтому схема не импортирована.
lot-unwinnable = Эта парковка непроходима.
lot-search-limit = Поиск достиг предела, но решение всё же может быть.

save-unreadable = Файл не читается и оставлен как есть: { $error }.
save-newer = Файл записан более новой версией Greenwave и оставлен как есть. Чтобы открыть его, обновите игру. Всё, что вы сделаете в этой версии, сохранится рядом.
save-kept-aside = Файл повреждён ({ $reason }) и отложен под именем { $file }. Остальные сохранения не пострадали.
save-damaged = он повреждён ({ $reason })
save-locked = папка сохранений занята другой копией Greenwave
save-too-large = он больше допустимых { $limit } МиБ
save-not-a-file = это не файл

caption-budget = Бюджет { $budget }
caption-cost = Стоимость { $cost }
caption-delay = Средняя задержка { $delay } с
caption-arrived = Доехало { $arrived } из { $cars }
caption-lot = Парковка
caption-moves = Выезд за { $moves } { $moves ->
            [one] ход
            [few] хода
           *[other] ходов
        }
caption-vehicles = { $vehicles } { $vehicles ->
            [one] машина
            [few] машины
           *[other] машин
        }

pack-untitled = Набор без названия
pack-lacks-levels = В наборе должен быть хотя бы один уровень.
pack-level-unfinished = Уровень { $number }, «{ $name }», не закончен. { $lack }
pack-full = В наборе может быть не больше { $limit } { $limit ->
            [one] уровня
            [few] уровней
           *[other] уровней
        }.
pack-cells-full = На всех полях набора может быть не больше { $limit } { $limit ->
            [one] клетки
            [few] клеток
           *[other] клеток
        }.
pack-takes-no-lot = Это парковка, а в наборе могут быть только дорожные уровни.

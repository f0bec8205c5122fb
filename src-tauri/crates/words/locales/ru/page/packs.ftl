by-author = Автор: { $author }
pack-flag = Набор
pack-levels = { $count } { $count ->
            [one] уровень
            [few] уровня
           *[other] уровней
        }
pack-won-of = Пройдено { $won } из { $levels }
pack-begin = Начать: { $level }
pack-next = Далее: { $level }
pack-won = Все уровни пройдены. Осталось добрать звёзды.
pack-perfect = Все уровни пройдены, все звёзды ваши.
pack-copy = Копировать код
    .tip = Весь набор в одном коде
pack-edit = Изменить
    .tip = Открыть этот набор в редакторе

make-pack = Создать набор
draft-start-pack = Новый набор
    .about = Выстройте уровни по порядку и делитесь всеми сразу
draft-pack = Набор из { $count } { $count ->
            [one] уровня
            [few] уровней
           *[other] уровней
        }
pack-name = Название набора
pack-author = Автор
pack-brief = О наборе
pack-new-level = Новый уровень
pack-add = Добавить…
    .tip = Скопировать уровни из ваших черновиков, файлов и кодов
pack-play = Играть
    .tip = Сыграть в набор так же, как другие, со звёздами
pack-back = К набору
pack-member = Уровень набора «{ $pack }»
pack-empty-title = В этом наборе пока нет уровней
pack-empty-advice = Нажмите «Новый уровень», чтобы создать первый, или «Добавить», чтобы скопировать готовые.
pack-row-edit = Изменить «{ $name }»
    .tip = Открыть в редакторе уровней
pack-row-drag = Тяните, чтобы изменить порядок
pack-row-up = Поднять «{ $name }»
    .tip = Выше
pack-row-down = Опустить «{ $name }»
    .tip = Ниже
pack-row-duplicate = Дублировать «{ $name }»
    .tip = Дублировать
pack-row-remove = Убрать «{ $name }»
    .tip = Убрать из набора
pack-row-par = Норма { $cost } · { $delay }
pack-row-no-brief = Без задания
pack-add-title = Добавить уровни
pack-add-advice = Щелчок копирует уровень или все уровни набора в конец вашего.
pack-add-nothing = Здесь появятся ваши черновики и уровни, которые вы открывали.
pack-add-named = Добавить «{ $title }»
pack-added = Добавлено
pack-add-pasted = Добавить
pack-add-done = Готово

pack-check-waiting = Ждёт проверки…
pack-check-unfinished = Не закончен. { $lack }
pack-check-three-stars = Можно пройти на три звезды
pack-check-winnable = Можно пройти. Без норм даёт одну звезду
pack-check-pars-not-met = Можно пройти, но схема под обе нормы не найдена
pack-check-not-found = Победа в рамках бюджета не найдена
pack-check-impossible = Пройти нельзя. { $proof }
pack-checking = Проверяем уровень { $number } из { $count }…
pack-sound = Все звёзды достижимы
    .text = Для каждого уровня проектировщик нашёл схему, которая укладывается в обе нормы.
pack-winnable = Все уровни можно пройти
    .text = Проектировщик нашёл победу для каждого. Где нет норм, их подберёт редактор уровней.
pack-doubts = { $count } { $count ->
            [one] уровень требует
            [few] уровня требуют
           *[other] уровней требуют
        } внимания
    .text = Причины — в списке. Откройте уровень, чтобы изменить бюджет или нормы.

guide-packs = Наборы
    .making = Набор — это уровни по порядку. Выберите «Редактор», затем «{ draft-start-pack }». Создайте уровни там же или скопируйте готовые.
    .check = Игра в фоне проверяет, можно ли пройти каждый уровень и взять три звезды.
    .sharing = Набором можно поделиться как одним кодом или файлом. У него своя страница, и каждая победа ведёт к следующему уровню.

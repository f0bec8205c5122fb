title-tagline = Дороги. Светофоры. Поехали!
title-play = Играть
title-continue = Продолжить
title-map = Карта

ending = Финал
ending-see = Смотреть финал
ending-heading = Зелёная улица
ending-complete = Всё началось с одной дороги — это была { $first }. Теперь автобусы ходят по расписанию, дети спокойно возвращаются из школы, и весь { $last } катит по своим делам, не задумываясь, чья это заслуга. А она ваша. Спасибо за игру!
ending-partial = { $last } вырос вокруг ваших дорог и катит по своим делам, не задумываясь, чья это заслуга. А она ваша. На обратном пути — туда, где осталась { $first }, — ещё есть города, которым нужна помощь. Спасибо за игру!
ending-of = из { $offered }
ending-levels = Уровни
ending-stars = Звёзды
ending-hard-levels = Сложные
ending-skipped =
    { $levels ->
        [1] Пройти пропущенный уровень
        [one] Пройти { $levels } пропущенный уровень
        [few] Пройти { $levels } пропущенных уровня
       *[other] Пройти { $levels } пропущенных уровней
    }
ending-unfinished =
    { $levels ->
        [1] Добрать последние звёзды на одном уровне
        [one] Добрать звёзды на { $levels } уровне
        [few] Добрать звёзды на { $levels } уровнях
       *[other] Добрать звёзды на { $levels } уровнях
    }
ending-hard =
    { $levels ->
        [1] Одолеть последний сложный уровень
        [one] Одолеть { $levels } сложный уровень
        [few] Одолеть { $levels } сложных уровня
       *[other] Одолеть { $levels } сложных уровней
    }
ending-daily = Решать задачу дня
ending-editor = Создать свой город
ending-close = Назад к карте
ending-credits = Greenwave — свободная программа от разработчиков Greenwave, под лицензией MIT. Сделана на Rust, Tauri и Phaser. Шрифты Nunito (Nunito Project Authors) и Noto Sans CJK (Adobe) распространяются под лицензией SIL Open Font License 1.1.

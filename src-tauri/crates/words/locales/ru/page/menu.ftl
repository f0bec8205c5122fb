menu-back = Назад к уровню
menu-back-to-title = На главный экран
menu-title = Главный экран
    .tip = Перейти на главный экран
menu-campaign = Кампания
menu-generated = Новые города
menu-lots = Парковки
endless-back = Назад
endless-next = Дальше
endless-skip = Другой
menu-open-file = Открыть файл…
menu-open-map = Открыть карту…
    .tip = Создайте уровень по настоящему месту из экспорта OpenStreetMap. Как его получить, написано в справке
menu-paste = Вставить код…
menu-yours = Ваши уровни
menu-yours-summary = Создайте свой уровень или сыграйте в тот, что прислал друг.
menu-daily = Задача дня
menu-daily-summary = Каждый день новый город, один на всех. С понедельника по воскресенье — всё сложнее.
menu-daily-lot = Парковка дня
menu-daily-lot-summary = Каждый день новая парковка, одна на всех: от 9 ходов в понедельник до 30 в воскресенье.
menu-streak = Серия: { $days } { $days ->
            [one] день
            [few] дня
           *[other] дней
        }
menu-endless = Бесконечная игра
menu-endless-summary = Город за городом, сложность — на ваш вкус. В каждом можно взять три звезды.
menu-made = Ваши новые задачи
menu-made-short = Новые
menu-made-count = Сохранено: { $count }
menu-made-summary = Сначала самые свежие. Всё так, как вы оставили.
menu-drafts = Черновики
menu-drafts-summary = Сохраняются сами, даже незаконченные.
menu-example = Пример
menu-example-summary = Небольшой город: сыграйте в него или переделайте в редакторе по-своему.
lots-solved = Решено { $solved } из { $lots }
menu-new-lot = Новая задача
    .tip = Создать новую парковку сложности «{ $tier }»
menu-recent = Уровни и наборы
menu-recent-summary = Файлы и коды, которые вы открывали. Сначала самые свежие.
recent-unreadable = Не читается
recent-pasted = Вставлен
recent-forget = Забыть «{ $title }»
    .tip = Убрать из этого списка

campaign-view-map = Карта
campaign-view-list = Список
map-close-chapter = Закрыть главу
map-next = Далее: { $level }

card-playing = Открыт
card-up-next = Далее
card-hard = Сложный
    .tip = Необязательный и без объяснений
card-best = рекорд { $best } · норма { $par }
star-tally = { $earned } / { $offered }
day-name =
    { $ago ->
        [0] Сегодня
        [1] Вчера
       *[other] { DATETIME($date, weekday: "long") }
    }
day-lot = Парковка: { $day }
calendar-month = { DATETIME($date, month: "short") }

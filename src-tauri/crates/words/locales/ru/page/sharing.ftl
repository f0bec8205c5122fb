share = Поделиться
    .tip = Коды, картинки и файлы схем
share-level = Копировать код уровня
share-with-design = Копировать с моей схемой
share-with-solution = Копировать с моим решением
share-paste = Вставить код
share-picture = Сохранить картинку
share-run = Сохранить прогон
share-own-solution = Сохранить моё решение
share-any-solution = Сохранить решение
share-export = Экспорт схемы
share-import = Импорт схемы
share-with-win = Копировать с решением
share-win = Сохранить прогон решения
share-once-found = когда найдётся
share-once-won = после победы
gif-making = Создаём GIF
gif-saved = GIF сохранён в «{ $file }».
picture-saved = Картинка сохранена в «{ $file }».
design-saved = Схема сохранена в «{ $file }».

code-field = Код уровня
code-copied = Код скопирован. Его сможет вставить любой, у кого есть Greenwave.
code-copy = Скопируйте этот код
code-copy-advice = Буфер обмена отсюда недоступен. Нажмите Ctrl+C.
code-paste = Вставьте код
code-paste-advice = Щёлкните по полю ввода правой кнопкой и выберите «Вставить» или нажмите Ctrl+V. Подойдёт и всё сообщение с кодом, и текст файла уровня.
code-open = Открыть
code-unusable = Этот код не открывается

offer-traffic =
    { $isShared ->
        [true] К уровню приложена чужая схема
       *[false] К уровню приложена схема
    }
    .where =
        { $isShared ->
            [true] Она сохранена среди ваших схем как «{ $name }». В нынешнем виде звёзд и рекордов она не даёт.
           *[false] Такая же уже есть среди ваших схем: «{ $name }».
        }
    .show = Показать схему
offer-parking =
    { $isShared ->
        [true] К уровню приложено чужое решение
       *[false] К уровню приложено решение
    }
    .where =
        { $isShared ->
            [true] Оно сохранено среди ваших попыток как «{ $name }». В нынешнем виде звёзд и рекордов оно не даёт.
           *[false] Такое же уже есть среди ваших попыток: «{ $name }».
        }
    .show = Показать решение
offered-decline = Своими силами
offered-moves = Кнопка «Вернуть» повторит его ходы по одному.
offered-working = Рассчитываем прогон…
offered-wins = Она выигрывает за { $cost } со средней задержкой { $delay }.
offered-loses = Она проигрывает. { $why }

reload-offer = Файл этого уровня изменился.
reload = Обновить
reload-decline = Играть в эту версию

dialog-open-level = Открыть уровень
dialog-import-design = Импорт схемы
dialog-export-design = Экспорт схемы
dialog-save-level = Сохранить уровень
dialog-save-pack = Сохранить набор
dialog-save-png = Сохранить PNG
dialog-save-gif = Сохранить GIF

filter-levels = Уровни и парковки
filter-openable = Уровни, парковки и карты
filter-lots = Парковки
filter-designs = Схемы
filter-png = Изображения PNG
filter-gif = Изображения GIF
filter-all = Все файлы

replace-title = Заменить файл?
replace-text = Файл «{ $name }» уже есть. Его содержимое будет потеряно.
replace-yes = Заменить
replace-no = Выбрать другое имя
unsaved-title = Закрыть без сохранения?
unsaved-text =
    Последние изменения не сохранены: не удаётся записать в папку сохранений. Если закрыть Greenwave сейчас, они пропадут.

    Пока игра открыта, она продолжает попытки, так что можно освободить место на диске или экспортировать работу на другой.
unsaved-yes = Всё равно закрыть
unsaved-no = Не закрывать

failure-bug = В Greenwave произошла ошибка: { $cause }
failure-closing = Greenwave придётся закрыть: { $cause }
failure-starting = Не удалось запустить Greenwave: { $cause }
failure-title = Работа Greenwave прервана
failure-work-saved = Ваша работа сохранена.
failure-work-unsaved = Последние изменения не сохранены: не удаётся записать в папку сохранений.
failure-log = Подробности — в журнале: { $path }
recovery-title = Что-то пошло не так
recovery-text = Greenwave не может показать игру: { $cause }.
recovery-advice = Если дело в видеодрайвере, попробуйте закрыть игру и запустить её командой «greenwave --renderer canvas».
recovery-retry = Повторить
recovery-close = Закрыть игру

failure-unanswered = запрос остался без ответа
failure-page-silent = её страница не запускается
failure-out-of-memory = WebKit не хватило памяти
failure-crash = произошёл сбой WebKit
failure-no-cause = причина не указана
failure-no-home = нет домашней папки для сохранений
failure-no-display = не удаётся подключиться к дисплею

mac-quit = Завершить Greenwave
mac-edit = Правка
mac-window = Окно

run-leave = К стройке
    .tip = Ваша схема останется
run-working = Рассчитываем прогон…
solution-banner = Вот один из путей к победе
solution-note = Это решение нашла игра. Ваша схема ждёт вас нетронутой.
solution-note-editor = Эту выигрышную схему нашла игра. Её можно взять в тест и там изменить.
solution-adopt = Взять эту схему
    .tip = Ваша останется в списке схем
run-arrived = Доехало { NUMBER($arrived, useGrouping: 0) } из { NUMBER($cars, useGrouping: 0) }
run-traffic = Движение
heat-map = Пробки
    .tip = Показать, где терялось время
heat-none = Время нигде не терялось.
heat-worst = В самой красной клетке потеряно { $time }.

playback-pause = Пауза
playback-play = Смотреть
playback-replay = Повтор
playback-speed = { $speed }×
    .tip = Скорость
play-or-pause = Смотреть или пауза
step-back = Шаг назад
step-on = Шаг вперёд
skip-to-result = К итогу
    .tip = Перейти в конец
timeline = Шкала времени

banner-won = Победа! { $cost }, за { $time }
banner-lost-no-route = Неудача. Проезда нет!
banner-lost-gridlock = Неудача. Глухой затор!
banner-lost-congestion = Неудача. Пробка!
banner-lost-deadline = Неудача. Опоздание!
banner-lost-walker = Неудача. Пешеходам не пройти!
banner-stage-won = Этап { $stage } из { $stages } пройден!
result-cost = Стоимость
result-time = Время
result-mean-delay = Ср. задержка
result-worst-delay = Макс. задержка
result-cars-per-minute = Машин в минуту
rate = { NUMBER($rate, minimumFractionDigits: 1, useGrouping: 0) }
longest-queue = Самая длинная очередь: { $cars } { $cars ->
            [one] машина
            [few] машины
           *[other] машин
        }, на отметке { $time }.
go-to-moment = К этому моменту
figures-heading = Цифры и очереди
figures-partial = Только до момента неудачи
figures-now = Сейчас
figures-last-win = Прошлая
queues = Очереди
queues-chart = Машины в очередях по времени
queues-before = пунктир — прошлый прогон
queues-longest =
    { $cars ->
        [0] нет
        [one] до { $cars } машины
        [few] до { $cars } машин
       *[other] до { $cars } машин
    }

inspect-invitation = Щёлкните по машине { $carKeys } или перекрёстку { $junctionKeys }, чтобы узнать, в чём заминка.
inspect-car =
    { $kind ->
        [lorry] Этот грузовик
        [bus] Этот автобус
        [ambulance] Эта скорая
       *[car] Эта машина
    }
inspect-car-absent = Сейчас не на дороге.
inspect-junction = Этот перекрёсток
inspect-car-delay = Уже потеряно { $time }.
inspect-junction-delay = За весь прогон на нём и прямо перед ним теряется { $time }.
inspect-ways = Подъезды: { $ways }.
inspect-ways-unsigned = { $count } без знака

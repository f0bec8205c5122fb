scores-none = Первая победа даст первые рекорды.
scores-not-kept = В тесте рекорды не сохраняются.
scores-heading = Рекорды
percent = { NUMBER($percent, useGrouping: 0) }%
score-cost = Стоимость
score-delay = Задержка
score-capacity = Предел
record-capacity = Лучший предел
    .line = Предел { $figure }
score-unmeasured = Предел покажет «Час пик»
score-known = эталон { $figure }
score-known-matched = на уровне эталона
score-known-beaten = лучше эталона!
score-own = { $figure } без помощи

help-hint = с подсказками
    .design = Для этой схемы брали подсказки, поэтому её победы помечены.
    .win = Победа с подсказками.
help-friend = по схеме друга
    .design = В основе этой схемы чужая, поэтому её победы помечены.
    .win = Победа со схемой, в основе которой чужая.
help-solution = по схеме игры
    .design = В основе этой схемы решение игры, поэтому её победы помечены.
    .win = Победа с помощью одной из схем игры.
help-short = с помощью
help-clearing = Чтобы снять пометку, начните заново и победите сами.
help-cleared = На этот раз всё сами. Пометка снята.

medal-cost = Медаль за стоимость
medal-delay = Медаль за скорость
medal-capacity = Медаль за предел нагрузки
medal-missing = { $medal }: ещё не получена
medal-helped = { $medal }, { $help }
medal-matched = Вы сравнялись с лучшей известной схемой.
medal-beaten = Вы превзошли лучшую известную схему!

new-records =
    { $count ->
        [1] Новый рекорд!
        [one] { $count } новый рекорд!
        [few] { $count } новых рекорда!
       *[other] { $count } новых рекордов!
    }
new-record-cost = Дешевле на { $amount }
new-record-delay = Задержка меньше на { $amount }
new-record-capacity = Предел выше на { NUMBER($amount) } { $amount ->
            [one] пункт
            [few] пункта
           *[other] пунктов
        }
new-record-figures = { $before } → { $figure }
    .own = { $before } → { $figure }, без помощи
new-trade-off = Новый компромисс: каждая из прежних побед либо дороже, либо медленнее.

rush-hour = Час пик
    .tip = Добавлять машин, пока схема не встанет, и найти её предел нагрузки
rush-working = Добавляем машин…
rush-mark-ordinary = обычно
rush-mark-record = ваш рекорд
rush-mark-known = эталон
rush-jams = Пробка при { $demand }. Предел — { $capacity }
rush-never-jams = Ни одной пробки! Предел — { $capacity }
rush-carries =
    { $more ->
        [0] Схема выдерживает поток этого уровня, но не больше.
       *[other] Схема выдерживает на { $more }% больше машин, чем есть на уровне.
    }
rush-carries-most = Схема выдерживает самый плотный час пик.
rush-lucky = Схема выигрывает, но лишь по везению: она может встать и при обычном потоке.
rush-loses = Схема пока не выигрывает, поэтому её предел в рекорды не идёт.
rush-gave-way = Что не выдержало при { $demand }
rush-other-seed = Машины здесь едут не совсем в те же моменты, что при обычном пуске.

chart = График
    .tip = Сравнить ваши победы с лучшими схемами и схемами друзей
chart-title = Стоимость и задержка
chart-cost-axis = Стоимость
chart-delay-axis = Средняя задержка
chart-par = Норма: три звезды
chart-win = Ваша победа
    .legend = Ваши победы
chart-designer = Проектировщик
    .legend = Проектировщик
chart-friend = Схема друга
    .legend = Друзья
chart-helped = С помощью
chart-best-only = Только лучшие
    .tip = Скрыть победы, которые вы уже превзошли
chart-point = { $maker }: { $cost }, { $delay }
chart-empty = Каждая ваша победа станет здесь точкой. Чем ниже и левее, тем лучше.
chart-invitation = Наведите на схему или выберите её стрелками. Чем ниже и левее, тем лучше.
chart-on-front = У вас нет схемы и дешевле, и быстрее этой.
chart-bettered = Эту схему вы уже превзошли.
chart-unmeasured = не измерен
chart-spoiler = Скрыта: догоните или откройте
chart-load = Открыть схему
    .tip = Схема, что сейчас на поле, сохранится
chart-load-designer = Победы с ней получат пометку «с помощью».
chart-load-friend = Просчитана на этом компьютере. Рекордов и медалей не даёт.
chart-on-board = На поле
chart-losing =
    { $count ->
        [1] { $names } проигрывает, поэтому на графике её нет.
       *[other] { $names } проигрывают, поэтому на графике их нет.
    }
chart-search = Найти лучшие
    .tip = Проектировщик поищет лучшие сочетания стоимости и задержки
chart-searching = Проектировщик ищет…

slot-not-won = пока без побед
slot-delay = задержка { $figure }
slot-capacity = предел { $figure }

guide-scores = Не только звёзды
    .three = У победы три результата: стоимость, средняя задержка и предел нагрузки. Каждый рекорд хранит свою схему, а на графике есть все победы.
    .rush = «Час пик» добавляет машин, пока схема не встанет. Самый плотный поток, который она выдержала, — её предел.
    .medals = В кампании у каждого результата есть эталон — лучшая известная схема. Сравняйтесь с ним — и получите медаль.
    .marks = Победа с подсказками, по схеме игры или друга получает пометку. Чтобы снять её, начните заново и победите сами.
control-rush-hour = Найти предел нагрузки
    .mouse = { rush-hour }
control-chart = Сравнить победы
    .mouse = { chart }

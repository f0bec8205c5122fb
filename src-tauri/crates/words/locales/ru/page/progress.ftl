stars-heading = Звёзды
star-new = новая
star-earned-before = уже получена
play-test-won = Ваш уровень можно пройти!
choose-level = Выбрать уровень
chapter-end = На этом глава «{ $chapter }» заканчивается.
next-level = Дальше
    .tip = К следующему уровню. Эта схема сохранится
next-hard = К сложному
    .tip = В этой главе два сложных уровня. Они необязательны
stars-earned = Звёзд: { $earned } из { $offered }
praise-one-star = Доехали!
praise-two-stars = Отлично!
praise-three-stars = Идеально!
borrowed-design = Это чужая схема: звёзд и рекордов она не даёт. А ваша собственная — даст.
borrowed-solution = Это чужое решение: звёзд и рекордов оно не даёт. А ваше собственное — даст.
finale = Весь город поехал!
    .text = Пройдено уровней: { $levels }, звёзд кампании: { $stars } из { $offered }. В меню «Уровни» каждый день ждёт новый город.
finale-perfect = Идеальный город!
    .text = Пройдены все уровни ({ $levels }), и все звёзды ({ $offered }) ваши. В меню «Уровни» каждый день ждёт новый город.

goal-win = Все машины доехали
goal-cost = Стоимость до { $cost }
goal-delay =
    { $seconds ->
        [0] Совсем без задержек
       *[other] Ср. задержка до { $seconds } с
    }
goal-hidden-cost = Дёшево: норма — после победы
goal-hidden-delay = Быстро: норма — после победы
goal-missed-by = больше на { $amount }

record-cost = Мин. стоимость
    .line = Мин. стоимость { $figure }
record-delay = Мин. задержка
    .line = Мин. задержка { $figure }
record-moves = Минимум ходов
    .line = Минимум ходов: { $figure }
load = Открыть
load-design = Открыть: { $record }
    .tip = Вывести на поле рекордную схему. Нынешняя сохранится
load-moves = Открыть: { $record }
    .tip = Открыть эти ходы как попытку. Кнопка «Вернуть» повторит их по одному

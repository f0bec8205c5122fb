design-impossible = Этот уровень непроходим.
design-not-found = Выигрышная схема не найдена, но, возможно, она есть.
design-cancelled = Поиск отменён.
help-withheld = На этом уровне нет ни подсказок, ни показа решения.
proof-walled-in = От { FORM($from, "gen") } до { FORM($to, "gen") } дорогу не проложить.
proof-one-road = Дорога от { FORM($from, "gen") } до { FORM($to, "gen") } стоит не меньше { $cost }, а бюджет — { $budget }.
proof-all-roads = Дороги для всех машин стоят не меньше { $cost }, а бюджет — { $budget }.
proof-demand = На въезд { FORM($gate, "at") } прибывает больше машин, чем пропустит одна полоса.

hint-cheaper = Можно победить на { $saving } дешевле.
hint-quicker = Среднюю задержку можно сократить на { $seconds } с.
hint-nothing-better = Схема выигрывает, а способа удешевить или ускорить её не нашлось.
hint-rebuild = Перестройте отмеченные клетки.

hint-change-arrows = Измените стрелки { FORM($cell, "at") }.
hint-build-road = Постройте для { FORM($cars, "gen") } дорогу от { FORM($from, "gen") } до { FORM($to, "gen") }.
hint-lay-arrows = Расставьте для { FORM($cars, "gen") } стрелки от { FORM($from, "gen") } до { FORM($to, "gen") }.
hint-their-flag = их флаг
    .gen = их флага
hint-point-arrow = Поставьте для { FORM($cars, "gen") } стрелку { $way } { FORM($cell, "at") }.
hint-bridge-in-bend = Снесите мост { FORM($cell, "at") }: { $cars } должны там повернуть.
hint-road-astray = Уберите дорогу { FORM($cell, "at") }: из-за неё { $cars } едут не туда.
hint-bridge-astray = Снесите мост { FORM($cell, "at") }: из-за него { $cars } едут не туда.
hint-plain-road-astray = Поставьте стрелки на дороге { FORM($cell, "at") }: из-за неё { $cars } едут не туда.
hint-arrow-astray = Уберите стрелку { $way } { FORM($cell, "at") }: из-за неё { $cars } едут не туда.
hint-clear-crossing = Уберите стрелки с перекрёстка { FORM($cell, "at") }, чтобы все ехали прямо.
hint-stale-arrows = Уберите лишние стрелки.
hint-build-bridge = Постройте мост { FORM($cell, "at") }, чтобы потоки не пересекались.
hint-remove-bridge = Снесите мост { FORM($cell, "at") }.
hint-remove-road = Уберите дорогу { FORM($cell, "at") }.
hint-remove-roads = Уберите { $count } { $count ->
            [one] клетку
            [few] клетки
           *[other] клеток
        } дороги, начиная с { FORM($cell, "gen") }.
hint-money-needed = Эти деньги нужнее в другом месте.

hint-put-filter = Поставьте фильтр { FORM($cell, "at") }: пусть проезжают только { $admitted }.
hint-put-zebra = Нанесите «зебру» { FORM($cell, "at") }.
hint-next-stage = С этой схемой этап пройден. Город может расти.
hint-plan-ahead = С этой схемой этап пройден, но продолжения для неё не нашлось.
hint-previous-stage = С дорогами, которые уже не убрать, победы не нашлось. Вернитесь на этап назад и оставьте больше места.

hint-retime = Перенастройте светофоры { FORM($place, "at") }: { $plan }.
hint-keep-greens = Оставьте фазы светофоров { FORM($place, "at") } как есть.
hint-put-lights = Поставьте светофоры { FORM($place, "at") }: { $plan }.
hint-phase = { $seconds } с зелёный { $origins }
hint-then = { ", затем " }
hint-from-nowhere = не горит
hint-from-bottom = снизу
hint-from-left = слева
hint-from-top = сверху
hint-from-right = справа
hint-offset = Задайте сдвиг { $seconds } с.
hint-adaptive-on = Включите режим «{ -adaptive-switch }».
hint-adaptive-off = Выключите режим «{ -adaptive-switch }».
hint-remove-lights = Уберите светофоры { FORM($place, "at") }.

hint-put-up = Поставьте { $additions }.
hint-remove = Уберите { FORM($removals, "acc") }.
hint-replace = Уберите { FORM($removals, "acc") } и поставьте { $additions }.
hint-also-removed = Заодно это уберёт { FORM($removals, "acc") }.
hint-new-piece = { FORM($piece, "acc") } { FORM($place, "at") }

clue-look = Взгляните на { FORM($place, "acc") }.
clue-look-for-money = Можно победить дешевле. Взгляните на { FORM($place, "acc") }.
clue-look-for-time = Машины могут ехать быстрее. Взгляните на { FORM($place, "acc") }.

clue-sale = На исправление не хватает денег, а здесь кое без чего можно обойтись.
clue-other-break = Пока не готовы все маршруты, остальное не поможет, а этот достроить проще всего.
clue-go-round = Это место можно не трогать, если { $cars } будут его объезжать.
clue-upstream = Машины попадают туда через { FORM($place, "acc") }: там и решается, когда они подъедут.
clue-downstream = Оттуда машины едут дальше, и { FORM($place, "at") } им нужно место.
clue-apart = В выигрышной схеме, самой близкой к вашей, первое отличие — { FORM($place, "at") }.
clue-worst-delay = Больше всего времени теряется { FORM($place, "at") }: { $seconds } с на машину на худшем подъезде.
clue-less-road = { CAPITALIZED($cars) } могли бы ехать путём, для которого нужно меньше новой дороги.
clue-unused-road = Эта дорога никому не нужна.
clue-cheaper-control = Не всё, что вы там построили, нужно для движения.

clue-reroute = Машины выбирают кратчайший путь по стрелкам, а для { FORM($cars, "gen") } лучше другой.
clue-bridge = Дороги на разных уровнях никогда не ждут друг друга.
clue-no-bridge = Мост стоит дорого, и повернуть на нём нельзя.
clue-lights = На зелёный вся очередь проезжает на скорости.
clue-no-lights = Красный держит машины, даже когда больше никто не едет.
clue-greens = Чем плотнее поток, тем большая доля зелёного ему нужна.
clue-adaptive = Зелёный для пустой дороги отнимает время у тех, кто ждёт.
clue-offset = Если зелёный загорается к приезду машин, никто не останавливается.
clue-signs = Знаки решают, кто едет первым, и загруженная дорога не теряет скорость.
clue-fewer-signs = Знак отнимает время у каждой машины, которая перед ним тормозит.
clue-filter = Машины едут кратчайшим разрешённым путём, но не всем стоит его разрешать.
clue-zebra = Пешеходы переходят только по «зебре», и машины их там ждут.
clue-second-way = Некоторым машинам нужен отдельный путь.
clue-arrows = От стрелок зависит, какие машины встретятся.

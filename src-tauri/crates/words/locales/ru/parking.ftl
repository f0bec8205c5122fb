move-no-vehicle = такой машины нет
move-no-distance = сдвинуть нужно хотя бы на одну клетку
move-already-won = парковка уже пройдена
move-blocked-by-vehicle = машине { $vehicle } мешает { $other }
move-blocked-by-wall = машине { $vehicle } мешает стена
move-blocked-by-border = машине { $vehicle } мешает ограда
move-not-target = машине { $vehicle } выезжать нельзя: это не цель

halt-positions = поиск достиг предела по числу позиций
halt-memory = поиск достиг предела по памяти
halt-stopped = поиск остановлен

flaw-size = размер парковки — { $rows }×{ $columns }, а допустимо от 1×1 до { $limit }×{ $limit }
flaw-exit-outside = выезд не примыкает к парковке { $rows }×{ $columns }
flaw-wall-outside = стена стоит за пределами парковки { $rows }×{ $columns }
flaw-name = { $name } не годится в имена машин: символов должно быть от 1 до { $limit }, без запятых
flaw-name-taken = машина с именем { $name } уже есть
flaw-length = длина машины { $name } — { $length }, а допустимо от 2 до { $limit } клеток
flaw-outside = машина { $name } выходит за границу парковки { $rows }×{ $columns }
flaw-on-wall = машина { $name } наезжает на стену
flaw-overlap = машина { $name } наезжает на { $other }
harder-unwinnable = Усложнить можно только парковку, у которой есть решение.
harder-too-large = У этой парковки слишком много позиций, чтобы её усложнить. У меньшей или более тесной их меньше.
harder-none-found = Похожей, но более сложной парковки не нашлось. Попробуйте ещё раз или сначала поменяйте несколько машин.

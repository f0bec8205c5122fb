lot-no-level = 没找到关卡：内容应为 JSON、带边框的停车场、字母盘面或 CSV 车辆表
lot-hopeless = 能走出口的车都没有对准出口，所以这个停车场无解
lot-unknown-layout = 这像是一份车辆列表，但格式不受支持。支持的格式有：表头为 car,orientation,col,row,length、格子从1数起的 CSV 表；形如 { "{" }"R": [2, [3, 0], 1]{ "}" } 的 JSON；用字母标出每辆车所占格子的盘面；带边框的停车场；Greenwave 自己的停车场文件
lot-line-ignored = 已忽略{ $text }
lot-name-cut = "name"已截短到{ $limit }个字符的上限

lot-other-format = 当前版本支持格式{ $known }，不支持{ $found }
json-a-lot-file = 停车场文件
json-the-lot = 停车场
json-a-wall = 墙
json-the-exit = 出口
json-a-vehicle = 车辆

json-a-car-config = 车辆配置
car-misshapen = 车辆{ $name }必须写成 [长度, [行, 列], 朝向]
car-not-a-list = 已跳过{ $name }：车辆应写成 [长度, [行, 列], 朝向]
car-skipped = 已跳过车辆{ $name }：{ $why }
car-length = 它的长度是{ $found }，但只能是2、3或4
car-orientation = 它的朝向是{ $found }，但只能是0（纵向）或1（横向）
car-off-lot = [{ $row }, { $column }] 在停车场之外，行和列的范围是0到6

board-one-cell = 车辆{ $letter }只占一格，但一辆车至少要占两格；墙用小写的 x 表示
board-not-straight = 车辆{ $letter }的格子没有连成一条直线
board-row-width = 这一行有{ $count }格，而其他行有{ $width }格
board-unknown-character = { $found }在盘面中没有含义：车辆用字母，空格子用 o 或 .，墙用 x
board-o-is-empty = "o"和点一样被当作空格子，而不是车辆
board-x-is-vehicle = 所有车辆都用小写字母，所以"x"被当作车辆，而不是墙
board-no-target = 盘面没有目标车：请把它标为 A、X 或 r，或用 --target 指定
board-title = { $text }被当作标题，而不是格子
board-not-square = 这个盘面有{ $count }格，但单行盘面的格数须为平方数（如36），否则各行之间要用 / 分隔

course-no-target = 这个盘面需要目标车 P，盘面外还要有一个表示出口的 K
course-size = 标注的大小是{ $given_rows }×{ $given_columns }，但盘面实际是{ $rows }×{ $columns }
course-count = 已忽略数量{ $text }：除目标车外，盘面上有{ $others }辆车
course-exit = 出口 K 必须紧贴盘面外侧，位于某一行或某一列的尽头

frame-too-short = 带边框的停车场连边框至少要4行，而这里只有{ $count }行
frame-line-width = 边框必须是矩形：这一行的宽度是{ $length }，应为{ $width }
frame-no-room = 边框里面没有空间
frame-second-exit = 这是第二个出口，但停车场只能有一个
frame-no-exit = 停车场没有出口：请在边框上放一个 X
frame-side-missing = 边框不是矩形：缺少{ $side ->
        [top] 上边
       *[bottom] 下边
    }
frame-exit-in-corner = 出口不能在角上
frame-unknown-in-border = 边框上出现了{ $found }，但边框只能由 + - | 和 X 组成
frame-unknown-inside = { $found }在边框内没有含义：车辆用 c C t T a A b B，墙用 +，其余用空格
frame-several-in-line = 有多辆车对准出口（{ $names }）：请用 a 或 A（轿车）、b 或 B（货车）标出目标车，或用 --target 指定

csv-no-heading = 没有表头，所以各列按 car,orientation,col,row,length 读取
csv-too-many-cars = 车太多，最大的{ $limit }×{ $limit }停车场也停不下
csv-no-target = 表中没有目标车：请把那辆车命名为 X，或用 --target 指定
csv-column-twice = 有两列都叫{ $heading }
csv-unknown-column = 已忽略未知列{ $heading }
csv-misspelt-column = 已忽略未知列{ $heading }，是不是想写"{ $known }"？
csv-column-missing = 表中缺少"{ $name }"列：支持的格式是 car,orientation,col,row,length
csv-field-missing = 这一行缺少"{ $heading }"
csv-orientation = 朝向应为 H 或 V，而不是{ $found }
csv-number = "{ $heading }"应为{ $least }到{ $limit }之间的整数，而不是{ $found }
csv-name-not-square = CSV 停车场是正方形的，所以已忽略文件名中的{ $rows }x{ $columns }
csv-name-size = 按文件名来看，{ $flaw }

target-missing = 没有车辆{ $wanted }可作目标车：停车场里有{ $names }
target-kept = 这个盘面沿用原来的目标车，因为{ $why }
target-vertical = { $subject }是目标车，必须横放：出口在右侧
target-out-of-line = { $subject }是目标车，必须对准出口
target-vehicle = 车辆{ $name }
board-likewise = { $remark }（另有{ $count }个盘面也是如此）
target-guessed = 已将{ $letter }当作目标车，因为{ $reason }。想换一辆，请在游戏中点击“{ -target-button }”，或在命令后加上 --target NAME
target-guessed-over-rival = 已将{ $letter }当作目标车，因为{ $reason }，但也可能是{ $rival }。想换一辆，请在游戏中点击“{ -target-button }”，或在命令后加上 --target { $rival }
target-because-cards = 市售题卡把红车标为 X
target-because-red = { $letter }代表红车
target-because-primary = P 代表主车
target-because-usual = 盘面的目标车通常是 A
target-because-row = 它用的是目标车的字母，又在出口通常所在的那一行
target-because-database = 数据库记录和用 o 表示空格子的单行盘面都是这样规定的

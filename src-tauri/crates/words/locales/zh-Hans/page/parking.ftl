lot-restart = 重新开始
    .tip = 回到开局
lot-hint = 提示
    .tip = 显示最佳的下一步。提示不扣星
lot-new = 来道新题
    .tip = 生成一个难度相近的停车场
lot-next = 下一题
    .tip = 前往下一个停车场
lot-solve = 查看解法
    .tip =
        { $isTest ->
            [true] 观看从当前局面怎么开出去
           *[false] 观看从当前局面怎么开出去。看过之后，要重新开始才能拿步数星
        }
lot-making-title = 正在出新题…
lot-making-text = 最难的题可能要多找一会儿。

target-choose = 目标车
    .tip = 选择要开出去的车
target-question = 哪辆车要开出去？
target-explanation = 不同的谜题文件标记目标车的方式不同。这个停车场会记住你的选择。
target-vehicle = 车辆{ $name }
target-place = 第{ $row }行第{ $column }列

legend-goal = 目标
legend-keys = 按键
legend-drive = 把{ $vehicle }开到黑白格终点线。挪一次算一步，不论远近。
legend-slide = 挪动选中的车
legend-select = 换一辆车
legend-hint = 提示
legend-solve = 查看解法
legend-restart = 重新开始

pack-earlier = 上一页
pack-later = 下一页
pack-go-to = 跳到停车场
pack-go-to-placeholder = 输入编号
pack-size = { $total }个停车场
pack-solved = 已解{ $solved }道
pack-range = { $first }到{ $last }，共{ $matching }道
pack-no-match = 没有符合条件的题
pack-no-other = 没有其他符合条件的题。
pack-finding-pars = 正在计算标准，还剩{ $pending }道
pack-filter-par = 只显示一种标准步数
pack-any-par = 不限步数
pack-par = 标准{ $par }步 · 已解{ $solved }/{ $lots }
pack-unsolved = 未解
    .tip = 隐藏已解的题
pack-next-unsolved = 下一道未解题
    .tip = 前往下一道还没解开的题
pack-lot = { NUMBER($number, useGrouping: 0) }号停车场
pack-bad-number = 请输入1到{ $total }之间的数字。

lot-hinted = 把{ $slide }
    .shortest = 从当前局面开出去，最少要{ $moves }步。
    .unproven = 这样开出去要{ $moves }步，也许还有更短的走法。
search-tried = 已尝试{ $positions }种局面。
search-best = 目前最佳：{ $moves }步。
replay-banner = 解法
replay-back = 上一步
replay-on = 下一步
replay-scrubber = 步数
replay-leave = 返回我的游戏
    .tip = 停止播放解法
replay-to-editor = 返回编辑器
    .tip = 停止播放解法
replay-start = 还要{ $moves }步
replay-move = 第{ $made }/{ $moves }步：{ $slide }
replay-shortest = 这是最短的走法。
replay-unproven = 这种走法未必最短。
replay-game-kept = 你自己的进度还留着。
moves-of-player = 你的走法
moves-of-solution = 解法
moves-none = 还没走
move-numbered = 第{ $number }步：{ $slide }
move-there-and-back = { $vehicle }去了又回
moves-copy = 复制
    .tip = 把走法复制为文本
moves-copied = 走法已复制。
share-board-line = 复制为单行盘面
    .tip = 一行字母，其他解谜程序也能读
board-line-copied = 盘面已复制。
text-copy = 复制这段文本
editor-lot-name = 停车场名称
    .placeholder = 给停车场起个名字
editor-puzzle = 题目
editor-lot-solve = 查看解法
    .tip = 观看最短的走法
harder = 提高难度
    .tip = 最多改动三辆车，寻找更高的标准步数
harder-searching = 正在寻找…
harder-slid = 标准现在是{ $par }步，车没变，只换了位置。可以撤销。
harder-made = 标准现在是{ $par }步，有{ $vehicles }辆新车。可以撤销。

vehicle-list = 车辆
vehicle-target =
    { $kind ->
        [truck] 带星的货车
       *[car] 带星的轿车
    }
vehicle-named =
    { $kind ->
        [truck] 货车{ $name }
       *[car] 轿车{ $name }
    }
vehicle-lying =
    { $axis ->
        [vertical] { $vehicle }，纵向
       *[horizontal] { $vehicle }，横向
    }
vehicle-standing = { $lying }，第{ $row }行第{ $column }列
vehicle-blocked = 被挡住了：{ $standing }
vehicle-slide =
    { $vehicle }{ $way ->
        [up] 向上
        [right] 向右
        [down] 向下
       *[left] 向左
    }挪{ $cells }格

moves-made = { $figure }步
par-exact = 标准{ $moves }步
par-at-most = 标准至多{ $moves }步
par-pending = 正在计算标准…
par-unwinnable = 无解
par-limit-reached = 标准未知
lot-grade = 难度{ $score }
lot-grade-figures = 标准{ $par }步，其中{ $setbacks }步看似走错，共{ $positions }种局面。全靠蒙的话，好比抛硬币连续猜中{ $choices }次
lot-goal-win = 把车开出去
lot-goal-moves = { $moves }步驶出
lot-goal-par = 按标准步数驶出
lot-goal-forfeited = 看过解法，需重新开始
help-costs-a-star = 提示随便用。查看解法的话，这一局就拿不到第二颗星。
help-was-taken = 你已看过解法。重新开始才能争取第二颗星。
help-costs-nothing = 两颗星都已到手，不会再丢。

lot-how-to-play = 把带星的车开出去
    .text = 顺着车身方向拖动车辆，或先点车、再点圆点。也可以用方向键。
lot-note-unwinnable = 这个停车场无解
    .text = 布局本身没问题，但不管怎么挪，目标车都到不了出口。
lot-note-limit-reached = 搜索已达上限
    .text = 局面太多，试不过来。这个停车场仍可能有解。
lot-already-won = 已经通关
    .text = 目标车一开始就在出口。
lot-perfect = 完美！
lot-solved = 解开了！
lot-won-how =
    { $moves }步驶出{ $hints ->
        [0] { "" }
       *[other] ，用了{ $hints }次提示
    }{ $sawSolution ->
        [true] ，看过解法
       *[false] { "" }
    }。
lot-won-over =
    { $over ->
        [0] 正好是标准步数，不可能更少了。
       *[other] 比标准多{ $over }步。
    }
lot-won-banner = 通关！{ $moves }步驶出

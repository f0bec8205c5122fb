scores-none = 通关后就会有你的第一批纪录。
scores-not-kept = 试玩不计纪录。
scores-heading = 成绩
percent = { NUMBER($percent, useGrouping: 0) }%
score-cost = 造价
score-delay = 延误
score-capacity = 通行能力
record-capacity = 最高通行能力
    .line = 通行能力{ $figure }
score-unmeasured = 用“高峰测试”测通行能力
score-known = 已知最佳{ $figure }
score-known-matched = 追平已知最佳
score-known-beaten = 超越已知最佳！
score-own = 独立完成{ $figure }

help-hint = 用过提示
    .design = 这个方案用过提示，通关会带上标记。
    .win = 借助提示通关。
help-friend = 参考了朋友
    .design = 这个方案改自别人的方案，通关会带上标记。
    .win = 用改自别人的方案通关。
help-solution = 参考了解法
    .design = 这个方案参考了游戏的方案，通关会带上标记。
    .win = 借助游戏的方案通关。
help-short = 有协助
help-clearing = 从头再来并独立通关，就能消除标记。
help-cleared = 这次全靠你自己，标记已消除。

medal-cost = 造价奖牌
medal-delay = 延误奖牌
medal-capacity = 通行能力奖牌
medal-missing = { $medal }：尚未获得
medal-helped = { $medal }，{ $help }
medal-matched = 你追平了已知的最佳方案。
medal-beaten = 你超越了已知的最佳方案！

new-records =
    { $count ->
        [1] 新纪录！
       *[other] { $count }项新纪录！
    }
new-record-cost = 省了{ $amount }
new-record-delay = 延误少了{ $amount }
new-record-capacity = 通行能力提高{ NUMBER($amount) }个百分点
new-record-figures = { $before } → { $figure }
    .own = { $before } → { $figure }，独立完成
new-trade-off = 新的平衡点：你的其他通关方案，都做不到既这么省又这么快。

rush-hour = 高峰测试
    .tip = 不断加大车流，直到堵车为止
rush-working = 正在加大车流…
rush-mark-ordinary = 平时
rush-mark-record = 你的最佳
rush-mark-known = 已知最佳
rush-jams = 车流加到{ $demand }时堵了。通行能力{ $capacity }
rush-never-jams = 怎么都堵不了！通行能力{ $capacity }
rush-carries =
    { $more ->
        [0] 刚好承受得住本关的车流，再多就不行了。
       *[other] 车流比本关再多{ $more }%也承受得住。
    }
rush-carries-most = 高峰测试的最大车流也承受得住。
rush-lucky = 能通关，但靠的是运气：就算车不再增多，也可能堵。
rush-loses = 这个方案还不能通关，所以通行能力不计入纪录。
rush-gave-way = 车流{ $demand }时哪里撑不住了
rush-other-seed = 车辆到来的时机与“模拟”中略有不同。

chart = 图表
    .tip = 把你的通关方案与最佳方案、朋友的方案比一比
chart-title = 造价与延误
chart-cost-axis = 造价
chart-delay-axis = 平均延误
chart-par = 标准：三星
chart-win = 你的通关方案
    .legend = 你的通关方案
chart-designer = 设计师的方案
    .legend = 设计师的最佳
chart-friend = 朋友的方案
    .legend = 朋友
chart-helped = 有协助
chart-best-only = 只看最佳
    .tip = 隐藏已被你超越的方案
chart-point = { $maker }：{ $cost }，{ $delay }
chart-empty = 你每次通关，这里都会多一个点。越靠左下越好。
chart-invitation = 用鼠标指向方案，或用方向键选择。越靠左下越好。
chart-on-front = 你的方案里，没有哪个比它更省又更快。
chart-bettered = 你已经超越了它。
chart-unmeasured = 未测
chart-spoiler = 追平或载入后才能看清
chart-load = 载入此方案
    .tip = 沙盘上的方案会保存下来
chart-load-designer = 用它通关会标记为“有协助”。
chart-load-friend = 成绩由本机模拟得出，不会给你带来纪录或奖牌。
chart-on-board = 正在使用
chart-losing = { $names }无法通关，所以不在图上。
chart-search = 请教设计师
    .tip = 搜索造价与延误的最佳平衡点
chart-searching = 设计师正在搜索…

slot-not-won = 尚未通关
slot-delay = 延误{ $figure }
slot-capacity = 通行能力{ $figure }

guide-scores = 星星之外
    .three = 通关有三项成绩：造价、平均延误和通行能力。每项纪录都会保留对应的方案，图表里则有每一次通关。
    .rush = 高峰测试会不断加大车流，直到堵车为止。方案能承受的最大车流就是它的通行能力。
    .medals = 在闯关模式中，某项成绩追平已知的最佳方案，就能获得该项奖牌。
    .marks = 借助提示、游戏的方案或朋友的方案通关，会带上标记。从头再来并独立通关即可消除。
control-rush-hour = 测出通行能力
    .mouse = { rush-hour }
control-chart = 比较通关方案
    .mouse = { chart }

start-over = 从头再来
simulate = 模拟
    .tip = 让车跑起来

hover-crawls = 车辆在这一格会缓行。
hover-filter = 可通行车辆：{ $admitted }。
edit-refund = 退还{ $amount }
edit-free = 免费
lesson-step = { $step }/{ $steps }

brief-heading = 任务
routes-heading = 路线 · { $connected }/{ $routes }
demand-cars =
    { $cars }辆{ $color }{ $kind ->
        [lorry] 货车
        [bus] 公交车
        [ambulance] 救护车
       *[car] 轿车
    }
vehicle-count =
    { $count }辆{ $kind ->
        [lorry] 货车
        [bus] 公交车
        [ambulance] 救护车
        [mixed] 车
       *[car] 轿车
    }
demand-walkers = { $count }名行人
demand-deadline = 最多延误{ NUMBER($deadline, useGrouping: 0) }秒
deadline-reminder =
    { $color }{ $kind ->
        [lorry] 货车
        [bus] 公交车
        [ambulance] 救护车
       *[car] 轿车
    }每辆最多延误{ NUMBER($deadline, useGrouping: 0) }秒
demand-bus = 延误按十倍计算
demand-waves = 分{ $waves }批到来
demand-interval = 间隔{ NUMBER($interval, useGrouping: 0) }秒
demand-late = 第{ NUMBER($first, useGrouping: 0) }秒起，间隔{ NUMBER($interval, useGrouping: 0) }秒
demand-single = 第{ NUMBER($first, useGrouping: 0) }秒出现
route-from =
    { $side ->
        [up] 来自上方
        [right] 来自右侧
        [down] 来自下方
       *[left] 来自左侧
    }
route-way =
    从{ $from ->
        [up] 上方
        [right] 右侧
        [down] 下方
       *[left] 左侧
    }到{ $to ->
        [up] 上方
        [right] 右侧
        [down] 下方
        [left] 左侧
       *[inside] 第{ $row }行第{ $column }列
    }
route-to =
    开往{ $to ->
        [up] 上方
        [right] 右侧
        [down] 下方
        [left] 左侧
       *[inside] 第{ $row }行第{ $column }列
    }
route-connected = 已连通
route-short = 未连通
route-missing = 还没修路
list-rest = 另有{ NUMBER($count, useGrouping: 0) }项
warnings-heading = 警告 · { $count }

other-traffic = 火车与行人
track-row = 第{ $row }行的火车
track-column = 第{ $column }列的火车
railway-timetable = 第{ $first }秒起，每{ $every }秒关闭{ $closed }秒
walk-open = 走得通
walk-cut = 被道路挡住
from-stage = 第{ $stage }阶段起
stage-of = 第{ $stage }/{ $stages }阶段
stages-to-come = 后续阶段
stage-last = 这是最后一个阶段。
stage-grant = +{ $grant }
stage-back = 退回
    .tip = 回到上一阶段的过关方案，那时修的路就又能改了
stage-next = 下一阶段
stage-grows = 小镇扩建了
stage-roads-stay = 从现在起，这些道路和立交桥就不能拆了。

hint = 提示
    .tip = 先说看哪里，再说为什么，最后说怎么改。用了提示，通关会带上标记
show-solution = 查看解法
    .tip = 观看一个通关方案。参考它通关会带上标记
solution-warning = 这会播放完整的解法。参考它通关会标上“有协助”。
solution-confirm = 观看
hint-more = 再多说点
hint-for-design = 看看我的方案
hint-why = 为什么？
hint-how = 怎么改？
hint-take = 就这么改
    .priced = 就这么改 · { $price }
looking-for-hint = 正在寻找提示…
looking-for-solution = 正在寻找解法…

signal = 灯组
signal-close = 关闭灯组面板
signal-add-phase = 添加相位
signal-remove = 拆除灯组
signal-setting-offset = 相位差
    .tip = 让整套配时推迟开始。设成从上一个红绿灯开过来的时间，就能形成绿波。
signal-offset-field = 相位差
signal-setting-adaptive = 自适应
    .tip = 绿灯方向没有来车、红灯方向又有车在等时，提前结束绿灯。
signal-cycle =
    { $adaptive ->
        [true] 一个周期最长{ NUMBER($seconds, useGrouping: 0) }秒（含黄灯）。
       *[false] 一个周期{ NUMBER($seconds, useGrouping: 0) }秒（含黄灯）。
    }
signal-bar-offset = 拖动配时条可调整相位差
signal-bar-green = 拖动可调整这段绿灯
timing-copy = 复制配时
    .tip = 然后打开另一个灯组，粘贴过去
timing-paste = 粘贴配时
    .tip = 套用复制的绿灯时长，本灯组的相位差不变。
phase-name = 相位{ $number }
phase-length = 相位{ $number }的绿灯时长
phase-light = 相位{ $number }：{ $letter }灯
phase-all-red = 全红
phase-remove = 删除相位{ $number }

cell-contents = { $place }：{ $contents }
cell-with-rules = { $description }。{ $rules }
cell-free = 空地
cell-outside = 网格外侧
cell-entrance = { $color }入口
cell-flag = { $color }旗子
cell-obstacle-tree = 树
cell-obstacle-building = 建筑
cell-obstacle-stone = 岩石
cell-obstacle-water = 水面
cell-obstacle-other = 障碍物
cell-road = 道路
cell-bridge = 立交桥
cell-zebra = 斑马线
cell-filter = 限行标志（可通行：{ $admitted }）
cell-railway = 铁路
cell-footpath = 步行路线
cell-walkers-from = 行人的起点
cell-walkers-to = 行人的终点
cell-arrow =
    { $way ->
        [up] 向上箭头
        [right] 向右箭头
        [down] 向下箭头
       *[left] 向左箭头
    }
cell-junction = 路口
cell-crawl = 车辆缓行
cell-approach = 路口前

tool-help-heading = { $tool }工具

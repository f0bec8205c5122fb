live = 实时
    .tip = 每次改动后都在后台模拟一遍
live-off = 实时结果已关闭
live-not-run = 首次模拟后开启
live-won = 能通关
    .tip = 点击“{ simulate }”才能获得星星和纪录。
live-lost-no-route = 此路不通
live-lost-gridlock = 会堵死
live-lost-congestion = { $time }时会堵车
live-lost-deadline = { $time }时会超时
live-lost-walker = 行人过不了街
live-arrived = 可到达{ $arrived }/{ $cars }
live-cost = { $amount }
live-delay = 延误{ $amount }
live-better = −{ $amount }
live-worse = +{ $amount }

chart-arrivals = 来车
    .tip = 什么车、什么时候、从哪里来
chart-junctions = 路口
    .tip = 路口各进口的流量、延误和排队
chart-wave = 绿波
    .tip = 一条路线上的红绿灯和车辆随时间的变化
chart-close = 关闭图表
chart-lost = 失败

arrivals-legend = 每道竖线代表一辆车到达入口。
arrivals-gate =
    { $side ->
        [up] 上方第{ $column }列
        [right] 右侧第{ $row }行
        [down] 下方第{ $column }列
       *[left] 左侧第{ $row }行
    }
arrivals-walkers = 行人，第{ $row }行第{ $column }列
arrivals-shut = 道口关闭
arrivals-row = { $gate }，{ $color }：共{ $cars }辆，最忙的一分钟有{ $busiestMinute }辆
load-with-peak = { $who }，{ $busiestMinute }/分
    .tip = 每分钟峰值：{ $busiestMinute }

junctions-none = 还没有路线交汇。
junctions-legend = 车最多的排在最前。模拟后才有延误和排队数据。
junctions-legend-run = 最耽误时间的排在最前。
approach-junction = 路口
approach-from = 进口
approach-cars = 车数
approach-busiest = 每分钟峰值
approach-delay = 每车延误
approach-queue = 最长排队
load-label = { $cars }/分
hover-load =
    { $cars ->
        [1] 有{ $who }经过这里。
       *[other] 有{ $who }经过这里，每分钟最多{ $busiestMinute }辆。
    }
hover-holdups = 平均延误{ $delay }，最多排{ $queue }辆。

route-previous = 上一条路线
route-next = 下一条路线
wave-legend = 每条线是一辆车，线变平就是在等待。拖动色带可以移动绿灯时段。
wave-no-lights = 每条线是一辆车，线变平就是在等待。这条路线上没有红绿灯。
wave-cars = 沿线车辆随时间的变化
wave-entrance = 入口
wave-band = { $number }号灯的相位差
wave-light = { $number }号灯
    .tip = 打开{ $number }号灯的灯组
wave-offset = +{ NUMBER($seconds, useGrouping: 0) }秒

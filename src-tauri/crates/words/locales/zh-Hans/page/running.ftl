run-leave = 返回建造
    .tip = 你的方案原样保留
run-working = 正在计算模拟…
solution-banner = 这是一种通关办法
solution-note = 这是游戏找到的解法。你自己的方案还原样留着。
solution-note-editor = 这是游戏找到的通关方案。你可以把它带进试玩，在那里修改。
solution-adopt = 采用此方案
    .tip = 原来的仍保存在“你的方案”里
run-arrived = 已到达{ NUMBER($arrived, useGrouping: 0) }/{ NUMBER($cars, useGrouping: 0) }
run-traffic = 路况
heat-map = 热力图
    .tip = 显示时间耽误在哪里
heat-none = 哪里都没有延误。
heat-worst = 最红的一格共延误了{ $time }。

playback-pause = 暂停
playback-play = 播放
playback-replay = 重播
playback-speed = { $speed }×
    .tip = 速度
play-or-pause = 播放或暂停
step-back = 后退一步
step-on = 前进一步
skip-to-result = 直接看结果
    .tip = 跳到结尾
timeline = 时间轴

banner-won = 通关！造价{ $cost }，用时{ $time }
banner-lost-no-route = 挑战失败。此路不通！
banner-lost-gridlock = 挑战失败。堵死了！
banner-lost-congestion = 挑战失败。大堵车！
banner-lost-deadline = 挑战失败。来不及了！
banner-lost-walker = 挑战失败。行人过不了街！
banner-stage-won = 第{ $stage }/{ $stages }阶段通过！
result-cost = 造价
result-time = 用时
result-mean-delay = 平均延误
result-worst-delay = 最大延误
result-cars-per-minute = 每分钟车数
rate = { NUMBER($rate, minimumFractionDigits: 1, useGrouping: 0) }
longest-queue = 这里最多排了{ $cars }辆车，出现在{ $time }。
go-to-moment = 跳到那一刻
figures-heading = 数据与排队
figures-partial = 只统计到失败那一刻
figures-now = 本次
figures-last-win = 上次通关
queues = 排队
queues-chart = 排队车数随时间的变化
queues-before = 虚线：上次模拟
queues-longest =
    { $cars ->
        [0] 无
       *[other] 最多{ $cars }辆
    }

inspect-invitation = 点击车辆 { $carKeys } 或路口 { $junctionKeys }，看看是被什么耽误了。
inspect-car =
    这辆{ $kind ->
        [lorry] 货车
        [bus] 公交车
        [ambulance] 救护车
       *[car] 轿车
    }
inspect-car-absent = 此刻它不在路上。
inspect-junction = 这个路口
inspect-car-delay = 目前已延误{ $time }。
inspect-junction-delay = 整次模拟中，车辆在这个路口及其前几格共延误{ $time }。
inspect-ways = 进口：{ $ways }。
inspect-ways-unsigned = { $count }个无标志

design-impossible = 本关无法通关。
design-not-found = 没找到能通关的方案，但不代表没有。
design-cancelled = 搜索已取消。
help-withheld = 本关不提供提示和解法。
proof-walled-in = 从{ $from }到{ $to }修不通路。
proof-one-road = 从{ $from }修路到{ $to }至少要{ $cost }，而预算只有{ $budget }。
proof-all-roads = 给所有车修通道路至少要{ $cost }，而预算只有{ $budget }。
proof-demand = { $gate }的来车太多，一条车道走不完。

hint-cheaper = 再省{ $saving }也能通关。
hint-quicker = 平均延误还能再减{ $seconds }秒。
hint-nothing-better = 这个方案能通关，也没找到更省或更快的改法。
hint-rebuild = 重建标出的格子。

hint-change-arrows = 修改{ $cell }的箭头。
hint-build-road = 给{ $cars }修一条路，从{ $from }到{ $to }。
hint-lay-arrows = 给{ $cars }画上箭头，从{ $from }到{ $to }。
hint-their-flag = 它们的旗子
hint-point-arrow = 在{ $cell }给{ $cars }画一个{ $way }的箭头。
hint-bridge-in-bend = 拆掉{ $cell }的立交桥：{ $cars }要在那里转弯。
hint-road-astray = 拆掉{ $cell }的道路：它把{ $cars }带错了路。
hint-bridge-astray = 拆掉{ $cell }的立交桥：它把{ $cars }带错了路。
hint-plain-road-astray = 给{ $cell }的道路画上箭头：它把{ $cars }带错了路。
hint-arrow-astray = 去掉{ $cell }{ $way }的箭头：它把{ $cars }带错了路。
hint-clear-crossing = 去掉{ $cell }交叉口的箭头，让所有车直行。
hint-stale-arrows = 去掉多余的箭头。
hint-build-bridge = 在{ $cell }架一座立交桥，让两股车流互不相干。
hint-remove-bridge = 拆掉{ $cell }的立交桥。
hint-remove-road = 拆掉{ $cell }的道路。
hint-remove-roads = 拆掉从{ $cell }开始的{ $count }格道路。
hint-money-needed = 这笔钱别处要用。

hint-put-filter = 在{ $cell }设限行标志，只放行{ $admitted }。
hint-put-zebra = 在{ $cell }画一条斑马线。
hint-next-stage = 这个方案能通过本阶段，小镇可以扩建了。
hint-plan-ahead = 这个方案能通过本阶段，但没找到接着往下建的办法。
hint-previous-stage = 留着这些不能拆的路，没找到通关的办法。退回上一阶段，多留些余地吧。

hint-retime = 给{ $place }重新配时：{ $plan }。
hint-keep-greens = { $place }的绿灯时长保持不变。
hint-put-lights = 在{ $place }装上红绿灯：{ $plan }。
hint-phase = { FORM($origins, "green") ->
        [none] { $origins }{ $seconds }秒
       *[other] { $origins }来车放行{ $seconds }秒
    }
hint-then = ，然后
hint-from-nowhere = 全红
    .green = none
hint-from-bottom = 下方
hint-from-left = 左侧
hint-from-top = 上方
hint-from-right = 右侧
hint-offset = 把相位差设为{ $seconds }秒。
hint-adaptive-on = 打开“{ -adaptive-switch }”。
hint-adaptive-off = 关闭“{ -adaptive-switch }”。
hint-remove-lights = 拆掉{ $place }处的红绿灯。

hint-put-up = 增设{ $additions }。
hint-remove = 拆掉{ $removals }。
hint-replace = 拆掉{ $removals }，增设{ $additions }。
hint-also-removed = 这会拆掉{ $removals }。
hint-new-piece = { $place }的{ $piece }

clue-look = 看看{ $place }。
clue-look-for-money = 还能更省钱。看看{ $place }。
clue-look-for-time = 车还能更快。看看{ $place }。

clue-sale = 剩下的钱不够解决问题，而这里有东西可以省掉。
clue-other-break = 得先把所有路线接通，别的办法才管用，而这一条差得最少。
clue-go-round = 只要{ $cars }绕开那里，那里就不用改。
clue-upstream = 车要先经过{ $place }，什么时候到由那里决定。
clue-downstream = 车接着要开往{ $place }，那里得有空位。
clue-apart = 与你的方案最接近的通关方案，首先改的是{ $place }。
clue-worst-delay = { $place }最耽误时间：在最堵的进口，每辆车要延误{ $seconds }秒。
clue-less-road = { $cars }可以换条路线，少修些新路。
clue-unused-road = 没有车用得着那段路。
clue-cheaper-control = 这点车流，用不着在那里建这么多东西。

clue-reroute = 车会走箭头允许的最短路线，而{ $cars }换条路会更好。
clue-bridge = 两条路上下交叉，就谁也不用等谁。
clue-no-bridge = 立交桥很贵，桥上还不能转弯。
clue-lights = 绿灯一亮，整队车都能快速通过。
clue-no-lights = 就算没有别的车来，红灯也会把车拦下。
clue-greens = 每条路分到的绿灯时间，要和它的车流量相称。
clue-adaptive = 绿灯空放，浪费的是等灯车辆的时间。
clue-offset = 车一到绿灯就亮，谁也不用停。
clue-signs = 标志定好了谁先走，车多的路就不用减速。
clue-fewer-signs = 每辆为标志减速的车，都要搭上时间。
clue-filter = 车总会走能走的最短路线，但不是所有车都该走那条。
clue-zebra = 行人只从斑马线过街，车会在那里等他们。
clue-second-way = 有些车需要一条自己的路。
clue-arrows = 哪些车会相遇，由箭头决定。

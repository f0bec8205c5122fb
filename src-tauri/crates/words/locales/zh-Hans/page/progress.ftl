stars-heading = 星星
star-new = 新获得
star-earned-before = 之前已获得
play-test-won = 你的关卡可以通关！
choose-level = 选择关卡
chapter-end = “{ $chapter }”这一章到此结束。
next-level = 下一关
    .tip = 这个方案会保存下来
next-hard = 挑战难关
    .tip = 本章有两道难关，可以跳过
stars-earned = { $earned }/{ $offered }颗星
praise-one-star = 通车啦！
praise-two-stars = 修得漂亮！
praise-three-stars = 完美！
borrowed-design = 这是别人的方案，拿不到星星和纪录。用你自己的才行。
borrowed-solution = 这是别人的解法，拿不到星星和纪录。用你自己的才行。
finale = 全城畅通！
    .text = 你通过了{ $levels }关，闯关模式的{ $offered }颗星拿到了{ $stars }颗。“关卡”里每天都有一座新小镇等着你。
finale-perfect = 完美之城！
    .text = 你通过了全部{ $levels }关，{ $offered }颗星一颗不落。“关卡”里每天都有一座新小镇等着你。

goal-win = 让所有车都到达
goal-cost = 造价不超过{ $cost }
goal-delay =
    { $seconds ->
        [0] 完全没有延误
       *[other] 平均延误不超过{ $seconds }秒
    }
goal-hidden-cost = 低造价：通关后揭晓标准
goal-hidden-delay = 低延误：通关后揭晓标准
goal-missed-by = 超出{ $amount }

record-cost = 最低造价
    .line = 最低造价{ $figure }
record-delay = 最低延误
    .line = 最低延误{ $figure }
record-moves = 最少步数
    .line = 最少步数{ $figure }
load = 载入
load-design = 载入：{ $record }
    .tip = 把创下纪录的方案放上沙盘。当前方案会保存下来
load-moves = 载入：{ $record }
    .tip = 把这些步骤载入为一次尝试。点“重做”可逐步回放

menu-back = 返回关卡
menu-back-to-title = 返回主界面
menu-title = 主界面
    .tip = 前往主界面
menu-campaign = 闯关
menu-generated = 每日与无尽
menu-lots = 停车场
endless-back = 上一关
endless-next = 下一关
endless-skip = 跳过
menu-open-file = 打开文件…
menu-open-map = 打开地图…
    .tip = 用 OpenStreetMap 导出的文件，把真实的地方做成关卡。导出方法见帮助
menu-paste = 粘贴分享码…
menu-yours = 你的关卡
menu-yours-summary = 自己做一关，或者玩玩朋友发来的关卡。
menu-daily = 每日一题
menu-daily-summary = 每天一座新小镇，人人都一样。从周一到周日，越来越难。
menu-daily-lot = 每日停车场
menu-daily-lot-summary = 每天一个新停车场，人人都一样：周一9步，到周日30步。
menu-streak = 连胜{ $days }天
menu-endless = 无尽模式
menu-endless-summary = 小镇一座接一座，难度随你挑。每一关都能拿满三星。
menu-made = 你的新题
menu-made-short = 新题
menu-made-count = 已保留{ $count }道
menu-made-summary = 最新的排在最前，进度都原样保留。
menu-drafts = 草稿
menu-drafts-summary = 不管做没做完，都会随时自动保存。
menu-example = 示例
menu-example-summary = 一座小镇，可以直接玩，也可以在编辑器里改成你想要的样子。
lots-solved = 已解{ $solved }/{ $lots }
menu-new-lot = 来道新题
    .tip = 生成一个你没见过的{ $tier }级停车场
menu-recent = 关卡与关卡包
menu-recent-summary = 你打开过的文件和分享码，最新的排在最前。
recent-unreadable = 无法读取
recent-pasted = 来自粘贴
recent-forget = 移除“{ $title }”
    .tip = 从列表中移除

campaign-view-map = 地图
campaign-view-list = 列表
map-close-chapter = 收起本章
map-next = 下一关：{ $level }

card-playing = 正在玩
card-up-next = 下一关
card-hard = 难关
    .tip = 可以跳过，没有任何讲解
card-best = 最佳{ $best } · 标准{ $par }
star-tally = { $earned } / { $offered }
day-name =
    { $ago ->
        [0] 今天
        [1] 昨天
       *[other] { DATETIME($date, weekday: "long") }
    }
day-lot = { $day }的停车场
calendar-month = { DATETIME($date, month: "short") }

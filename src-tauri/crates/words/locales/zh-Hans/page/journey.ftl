title-tagline = 修好路，调好灯，一路畅通。
title-play = 开始游戏
title-continue = 继续游戏
title-map = 地图

ending = 结局
ending-see = 观看结局
ending-heading = 一路绿灯
ending-complete = 一切都从“{ $first }”的那条路开始。如今，公交车准点到站，孩子们放学平安回家，整个{ $last }车来车往，没人去想这是谁的功劳。是你。感谢游玩。
ending-partial = { $last }沿着你修的路成长起来，车来车往，没人去想这是谁的功劳。是你。回“{ $first }”的路上，还有些小镇等着你帮忙。感谢游玩。
ending-of = / { $offered }
ending-levels = 关卡
ending-stars = 星星
ending-hard-levels = 难关
ending-skipped = 补上跳过的{ $levels }关
ending-unfinished =
    { $levels ->
        [1] 去最后一个没满星的关卡摘星
       *[other] 去{ $levels }个没满星的关卡摘星
    }
ending-hard =
    { $levels ->
        [1] 挑战最后一道难关
       *[other] 挑战{ $levels }道难关
    }
ending-daily = 每天玩一座新小镇
ending-editor = 打造你自己的小镇
ending-close = 返回地图
ending-credits = Greenwave 是由 Greenwave 开发者制作的自由软件，采用 MIT 许可证，使用 Rust、Tauri 和 Phaser 构建。Nunito 字体由 Nunito Project Authors 制作，Noto Sans CJK 字体由 Adobe 制作，均采用 SIL Open Font License 1.1 许可证。

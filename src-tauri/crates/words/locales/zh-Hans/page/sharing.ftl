share = 分享
    .tip = 分享码、图片和方案文件
share-level = 复制本关分享码
share-with-design = 连同我的方案复制
share-with-solution = 连同我的解法复制
share-paste = 粘贴分享码
share-picture = 保存图片
share-run = 保存模拟动图
share-own-solution = 保存我的解法
share-any-solution = 保存一种解法
share-export = 导出方案
share-import = 导入方案
share-with-win = 连同通关方案复制
share-win = 保存通关动图
share-once-found = 找到后可用
share-once-won = 通关后可用
gif-making = 正在生成 GIF
gif-saved = GIF 已保存为“{ $file }”。
picture-saved = 图片已保存为“{ $file }”。
design-saved = 方案已保存为“{ $file }”。

code-field = 分享码
code-copied = 分享码已复制。装有 Greenwave 的人粘贴就能玩。
code-copy = 复制这个分享码
code-copy-advice = 无法直接访问剪贴板，请按 Ctrl+C。
code-paste = 粘贴分享码
code-paste-advice = 右键点击输入框并选择“粘贴”，或按 Ctrl+V。含有分享码的整条消息，或关卡文件的文本，都可以直接粘贴。
code-open = 打开
code-unusable = 无法打开这个分享码

offer-traffic =
    { $isShared ->
        [true] 本关附带了别人的方案
       *[false] 本关附带了一个方案
    }
    .where =
        { $isShared ->
            [true] 它已存入“你的方案”，名为“{ $name }”。原样使用拿不到星星和纪录。
           *[false] 你已有相同的方案，名为“{ $name }”。
        }
    .show = 查看方案
offer-parking =
    { $isShared ->
        [true] 本关附带了别人的解法
       *[false] 本关附带了一个解法
    }
    .where =
        { $isShared ->
            [true] 它已存入“你的尝试”，名为“{ $name }”。原样使用拿不到星星和纪录。
           *[false] 你已有相同的尝试，名为“{ $name }”。
        }
    .show = 查看解法
offered-decline = 我自己试试
offered-moves = 点“重做”可逐步回放。
offered-working = 正在计算它的模拟…
offered-wins = 它能通关，造价{ $cost }，平均延误{ $delay }。
offered-loses = 它无法通关。{ $why }

reload-offer = 本关的文件有改动。
reload = 重新加载
reload-decline = 继续玩当前版本

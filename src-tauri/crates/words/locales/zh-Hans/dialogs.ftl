dialog-open-level = 打开关卡
dialog-import-design = 导入方案
dialog-export-design = 导出方案
dialog-save-level = 保存关卡
dialog-save-pack = 保存关卡包
dialog-save-png = 保存为 PNG
dialog-save-gif = 保存为 GIF

filter-levels = 关卡和停车场
filter-openable = 关卡、停车场和地图
filter-lots = 停车场
filter-designs = 方案
filter-png = PNG 图片
filter-gif = GIF 图片
filter-all = 所有文件

replace-title = 要替换文件吗？
replace-text = 已有名为“{ $name }”的文件，替换后原有内容将会丢失。
replace-yes = 替换
replace-no = 换个名称
unsaved-title = 不保存就关闭吗？
unsaved-text =
    存档文件夹无法写入，最近的改动还没保存。现在关闭 Greenwave，这些改动就会丢失。

    只要不关闭，游戏就会不断重试。你可以清理磁盘空间，或把内容导出到别的磁盘。
unsaved-yes = 仍然关闭
unsaved-no = 暂不关闭

failure-bug = Greenwave 遇到程序错误：{ $cause }
failure-closing = Greenwave 必须关闭：{ $cause }
failure-starting = Greenwave 无法启动：{ $cause }
failure-title = Greenwave 已停止运行
failure-work-saved = 你的进度已保存。
failure-work-unsaved = 存档文件夹无法写入，最近的改动还没保存。
failure-log = 详情见日志：{ $path }
recovery-title = 出错了
recovery-text = Greenwave 无法显示游戏画面：{ $cause }。
recovery-advice = 如果是显卡驱动的问题，可以试试关闭游戏，再用“greenwave --renderer canvas”启动。
recovery-retry = 重试
recovery-close = 关闭游戏

failure-unanswered = 有一个请求没有得到响应
failure-page-silent = 游戏页面无法启动
failure-out-of-memory = WebKit 内存不足
failure-crash = WebKit 崩溃了
failure-no-cause = 原因不明
failure-no-home = 找不到可用于存档的主文件夹
failure-no-display = 无法连接桌面的显示服务

mac-quit = 退出 Greenwave
mac-edit = 编辑
mac-window = 窗口

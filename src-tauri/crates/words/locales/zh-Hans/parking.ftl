move-no-vehicle = 没有这辆车
move-no-distance = 每步至少要移动一格
move-already-won = 这个停车场已经通关
move-blocked-by-vehicle = { $vehicle }被{ $other }挡住了
move-blocked-by-wall = { $vehicle }被墙挡住了
move-blocked-by-border = { $vehicle }被边界挡住了
move-not-target = { $vehicle }不是目标车，不能走出口

halt-positions = 搜索的局面数已达上限
halt-memory = 搜索占用的内存已达上限
halt-stopped = 搜索已停止

flaw-size = 停车场大小为{ $rows }×{ $columns }，但只能在1×1到{ $limit }×{ $limit }之间
flaw-exit-outside = 出口不在{ $rows }×{ $columns }停车场的边上
flaw-wall-outside = 有一堵墙在{ $rows }×{ $columns }停车场之外
flaw-name = { $name }不能用作车名：须为1到{ $limit }个字符，且不含英文逗号
flaw-name-taken = 已经有一辆车叫{ $name }
flaw-length = { $name }的长度为{ $length }，但车长应为2到{ $limit }格
flaw-outside = { $name }超出了{ $rows }×{ $columns }停车场的边界
flaw-on-wall = { $name }与墙重叠
flaw-overlap = { $name }与{ $other }重叠
harder-unwinnable = 停车场得先有解，才能提高难度。
harder-too-large = 这个停车场的局面太多，无法提高难度。场地小一点或车停得满一点，局面就会少些。
harder-none-found = 没找到与它相近又更难的布局。再试一次，或先改动几辆车。

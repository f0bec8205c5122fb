### This translation is model-made.
###
### Glossary. road 道路, street 双向路, lane 车道, arrow 箭头, stop 停车让行, yield 减速让行, give way 让行, sign 标志,
### light 红绿灯, signal 灯组, adaptive 自适应, phase 相位, offset 相位差, cycle 周期, timing 配时, green wave 绿波,
### bridge 立交桥, filter 限行, zebra crossing 斑马线, roundabout 环岛, level crossing 铁路道口, junction 路口,
### approach 进口, gap 空当, gate 出入口, flag 旗子, cell 格, grid 网格, board 沙盘 (in a lot's file 盘面),
### car 轿车 (any vehicle 车), lorry 货车, bus 公交车, ambulance 救护车, walker 行人, deadline 延误上限,
### design 方案, designer 设计师, solution 解法, run 模拟, cost 造价, delay 延误, capacity 通行能力, par 标准,
### record 纪录, Rush hour 高峰测试, stage 阶段, campaign 闯关, pack 关卡包, code 分享码, draft 草稿,
### lot 停车场, target 目标车, move 步, attempt 尝试.
###
### The player is 你. Punctuation is full-width. Latin words have spaces around them; numbers and variables have none.

language-name = 简体中文
decimal-point = { "." }

list-and = 、
    .last = 和
list-or = 、
    .last = 或
list-commas = 、
list-sentences = { "" }
list-thousands = ,

dollars = ${ $digits }
negative-dollars = -${ $digits }

piece-road = 道路
piece-arrow = 箭头
piece-stop = 停车让行标志
piece-yield = 减速让行标志
piece-light = 红绿灯
piece-bridge = 立交桥
piece-filter = 限行标志
piece-zebra = 斑马线

vehicle-car = 轿车
vehicle-lorry = 货车
vehicle-bus = 公交车
vehicle-ambulance = 救护车
flow-name = { $color }{ $kind }

filter-kind = { $kind }
filter-nobody = 无

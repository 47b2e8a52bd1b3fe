fault-setting-out-of-range = “{ $setting }”必须在 1 到 { $most } 之间
fault-too-few-places = 牌堆只能放 { $places } 张牌，但每种三张共需要 { $needed } 张
fault-layout-not-in-threes = 布局有 { $count } 张牌，不是三的倍数
fault-bad-map-tile = 第 { $layer } 层第 { $number } 张牌：{ $cause }
fault-operations-dropped = 地图中的“operations”不能通关，已忽略
fault-too-many-orders = 第 { $kind } 种牌的订单（{ $orders } 份）比它的组数（{ $triples } 组）还多
fault-ice-without-tile = { $tile } 号牌上有冰，但没有这张牌
fault-frozen = { $tile } 号牌还冻着

+min_occupancy(20)

+measured("all_alike", "none", 64, 40, 48)
+measured("all_alike", "light", 64, 40, 48)
+measured("all_alike", "estimated", 64, 40, 48)
+measured("all_alike", "generous", 64, 40, 48)

+measured("grows", "none", 64, 40, 48)
+measured("grows", "estimated", 72, 32, 64)

+measured("loses_occupancy", "none", 64, 40, 48)
+measured("loses_occupancy", "light", 60, 40, 48)
+measured("loses_occupancy", "estimated", 0, 128, 16)

+measured("gains_occupancy", "none", 64, 40, 48)
+measured("gains_occupancy", "light", 0, 32, 64)
+measured("gains_occupancy", "estimated", 0, 40, 48)

+measured("trades", "none", 64, 40, 48)
+measured("trades", "estimated", 32, 40, 48)
+measured("trades", "generous", 0, 96, 20)

+measured("trades_nothing", "none", 64, 40, 48)
+measured("trades_nothing", "estimated", 64, 96, 20)

+tied_kernel("first")
+measured("first", "none", 64, 40, 48)
+measured("first", "light", 60, 40, 48)
+measured("first", "generous", 0, 40, 48)

+tied_kernel("second")
+measured("second", "none", 64, 40, 48)
+measured("second", "light", 64, 40, 48)
+measured("second", "generous", 72, 40, 48)

+measured("spills_more", "none", 64, 32, 64)
+measured_detail("spills_more", "none", 64, 24, 24, 180, 0)
+measured("spills_more", "estimated", 56, 32, 64)
+measured_detail("spills_more", "estimated", 64, 60, 30, 158, 0)

+measured("spills_instead", "none", 64, 32, 64)
+measured_detail("spills_instead", "none", 64, 0, 24, 180, 0)
+measured("spills_instead", "estimated", 8, 32, 64)
+measured_detail("spills_instead", "estimated", 64, 8, 4, 158, 0)

+measured("frees_nothing", "none", 64, 33, 48)
+measured("frees_nothing", "estimated", 64, 34, 48)

+kernel_min_occupancy("own_trade", 8)
+measured("own_trade", "none", 64, 40, 48)
+measured("own_trade", "estimated", 0, 255, 8)

+kernel_min_occupancy("own_floor", 48)
+measured("own_floor", "none", 64, 40, 48)
+measured("own_floor", "estimated", 0, 96, 20)

+measured("only_trades", "none", 64, 40, 48)
+measured("only_trades", "estimated", 0, 96, 20)

+measured("loses_whole_block", "none", 64, 40, 48)
+measured("loses_whole_block", "estimated", 0, 72, 28)
+measured_detail("loses_whole_block", "estimated", 16, 0, 0, 0, 0)

+choice_variant("estimated, cap 40", "estimated", 40, 0)
+measured("capped", "none", 64, 40, 48)
+measured("capped", "estimated, cap 40", 0, 40, 48)

+choice_variant("estimated, rank 1, cap 4", "estimated", 4, 0)
+choice_rank("estimated, rank 1, cap 4", 1)
+measured("at_waves", "none", 64, 128, 4)
+measured("at_waves", "estimated, rank 1, cap 4", 0, 128, 4)

+choice_variant("estimated, cleaned up", "estimated", 0, 1)
+measured("cleans", "none", 64, 40, 48)
+measured("cleans", "estimated, cleaned up", 0, 40, 48)

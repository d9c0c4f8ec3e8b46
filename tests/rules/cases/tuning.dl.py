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

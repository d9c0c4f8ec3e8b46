"""What a user might state about a program."""

+only_reads("external_show", 0)
+does_not_capture("external_fill", 0)

+never("external_tick", "reads")
+never("external_tick", "writes")
+never("external_tick", "synchronises")
+never("external_tick", "unwinds")
+never("external_tick", "diverges")

+kernel("launched")
+budget("result-registers", 1)

veto(P, "frozen-abi", P) <= parameter(P, "plugin", _)
+reason("frozen-abi", "unsafe", "plugins are patched while they run")

+harmless_attribute("vouched-for")

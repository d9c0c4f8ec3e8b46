-- Calls, tables, sorting, patterns, formatting, the compiler and the collector.
local function fibonacci(n) return n < 2 and n or fibonacci(n - 1) + fibonacci(n - 2) end
local function tree(depth) return depth == 0 and {} or {tree(depth - 1), tree(depth - 1)} end
local function size(node) return node[1] and 1 + size(node[1]) + size(node[2]) or 1 end

local words, state = {}, 1
for i = 1, 20000 do
  state = state * 48271 % 2147483647
  words[i] = string.format("%x:%d", state, i % 97)
end
table.sort(words)

local text, replaced = table.concat(words, " "):gsub("(%a+)(%d)", "%2%1")
local sum = 0
for number in text:gmatch(":(%d+)") do sum = sum + tonumber(number) end
for i = 1, 2000 do
  sum = sum + load(string.format("local t = {%d, x = 2} if t[1] > 9 then return t.x * t[1] end return 1", i))()
end
print(fibonacci(24), size(tree(14)), words[1], words[#words], replaced, sum)

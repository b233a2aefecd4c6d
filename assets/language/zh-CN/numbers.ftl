### The Number Board tab.

numbers-rules-name = { $size } · 不含对角线
numbers-rules-name-diagonals = { $size } · 含对角线
numbers-rules-name-other = { $size } · { $numbers }
numbers-rules-name-other-diagonals = { $size } · { $numbers } · 含对角线
rules-size = 大小
rules-lines = 哪些线的和必须相同
rules-rows-and-columns = 行和列
rules-diagonals = 加上对角线
rules-numbers = 可填的数
rules-other-range = 其他范围
rules-any-numbers = 任意整数
rules-range-first = 起始数
rules-range-step = 间隔
rules-range-last = 到 { $last } 为止
rules-sum-stated = 给定公共和
rules-sum = 公共和
numbers-rule =
    { $lines ->
       *[straight] 把 *{ $numbers }* 各用一次，使每行、每列的和都是 *{ $sum }*。
        [diagonals] 把 *{ $numbers }* 各用一次，使每行、每列和每条对角线的和都是 *{ $sum }*。
    }
numbers-rule-sum =
    { $lines ->
       *[straight] 填入*任意整数*，使每行、每列的和都是 *{ $sum }*。
        [diagonals] 填入*任意整数*，使每行、每列和每条对角线的和都是 *{ $sum }*。
    }
numbers-rule-any =
    { $lines ->
       *[straight] 填入*任意整数*，使每行、每列的*和都相同*。
        [diagonals] 填入*任意整数*，使每行、每列和每条对角线的*和都相同*。
    }
numbering-range = { $first } 到 { $last }
numbering-steps = { $first } 到 { $last }（间隔 { $step }）
numbering-any = 任意整数
numbering-sum = 任意整数 · 和为 { $sum }
offer-other-numbers = 你的题目要用到其他的数吗，比如 { $number }？
offer-range = 改用 { $numbers }
offer-any-numbers = 任意整数
offer-school-square = 任意整数，含对角线
offer-solved-by-diagonals = 如果像幻方那样要求对角线之和也相同，这道题就只有一个解。
offer-solved-by-numbers = 改用{ $numbers }，这道题就有解。
offer-solved-by-both = 改用{ $numbers }，并要求对角线之和也相同，这道题就有解。
offer-use-rules = 改用这些规则

cell-empty = { $cell }，空
cell-clue = { $cell }，{ $number }，已知数
cell-solution = { $cell }，{ $number }，解
cell-entry = { $cell }，{ $number }，你填的数
cell-settled = { $cell }，已确定
cell-repeated = { $cell }，重复
cell-in-conflict = { $cell }，有冲突
sum-right = { $line }：和为 { $sum }，正确
sum-open = { $line }：和为 { $sum }，还差 { $need }
sum-so-far = { $line }：目前的和为 { $sum }
sum-needs = 差 { $need }
sum-unreachable = { $line }：和为 { $sum }，无法凑成 { $goal }
key-plain = 填入 { $number }
key-used = 填入 { $number }，已用过
key-leaves = 填入 { $number }，剩下 { $count } 个解
key-leaves-more = 填入 { $number }，至少剩下 { $count } 个解
key-digit = 输入 { $digit }
key-clear-cell = 清除格子

numbers-say-type = 为 *{ $cell }* 输入一个数，或在下方选一个。
numbers-say-refused = 不能填 *{ $typed }*。这个方阵可填的数：{ $numbers }。
numbers-not-whole = 只能填整数。可以把所有的数都乘以 10。
field-not-whole = 请输入整数。
numbers-say-locked = *{ $cell }* 是已知数，不能修改。
numbers-say-repeated = *{ $number }* 已经填在 *{ $cell }* 了。
numbers-say-solution =
    { $count ->
        [1] 这是唯一的解。
       *[other] 第 *{ $number }* 个解，共 { $count } 个
    }
numbers-say-solution-of-more = 第 *{ $number }* 个解，至少有 { $count } 个
numbers-say-cause = *无解。*{ $cause }
numbers-say-all-clues = 每个格子都是已知数，没有要填的了。
numbers-say-won = 成功了：每条线的和都是 *{ $sum }*。
numbers-say-impossible = 没有解能同时满足带标记的已知数，请修改或清除其中一个。
numbers-say-correction = *{ $cell }* 应该是 *{ $number }*，其余已知数不用改。
numbers-say-no-solution = 没有解能同时满足这些已知数，请修改或清除其中一个。
numbers-say-impossible-sum = 整数方阵不可能有这个公共和，请在上方的规则中修改。
numbers-say-preview = 去掉划掉的 { $count } 个已知数，方阵就有解了。
hint-mistake = 提示：没有哪个解在 *{ $cell }* 填 *{ $number }*。
hint-clash = 提示：*{ $cell }* 的 *{ $number }* 与你之前填的数冲突。

numbers-undetermined = 无法确定
numbers-undetermined-text = 符合条件的方阵有很多，还需要 { $count } 个已知数。
numbers-pinned-heading = 已知数能确定什么
numbers-pinned =
    { $count ->
        [0] 由已知数还推不出任何空格。
       *[other] 由已知数可以推出 { $count } 个格子，以蓝色显示。
    }
numbers-pinned-note = 新的已知数要填在仍然空着的格子里才有用。
numbers-seeking-smallest = 这是其中一个解。仍在寻找字典序最小的解…
numbers-counting = 正在统计解的个数…
numbers-full = 完全正确
numbers-full-magic = 这是一个幻方，幻和为 { $sum }。
numbers-full-straight = 每行、每列的和都是 { $sum }。两条对角线的和也相同才是幻方。
numbers-from = 由 { $count } 个已知数得出。
numbers-from-smallest = 由 { $count } 个已知数得出。逐行读出时，这个解的字典序最小。
numbers-from-other = 由 { $count } 个已知数得出。这是第 { $number } 个。
numbers-solutions-heading =
    { $count ->
        [1] 唯一的解
       *[other] 解
    }
numbers-legend-colours = 粗体是已知数，蓝色是解。
numbers-legend-dot = 带圆点的格子在所有解中都相同。
numbers-legend-keys = 按键下方的蓝色数字表示有多少个解在 { $cell } 填这个数。
numbers-magic-heading = 它是幻方吗？
numbers-magic-summary = 幻方的对角线之和也相同。
numbers-magic-yes = 可以是。存在一个解，两条对角线的和也是 { $sum }。
numbers-magic-no = 不是。没有哪个解的两条对角线的和也都是 { $sum }。
numbers-magic-yes-any = 可以是。存在一个解，两条对角线的和也等于公共和。
numbers-magic-no-any = 不是。没有哪个解的两条对角线的和也都等于公共和。
numbers-magic-why-not = 加上对角线，看看为什么
numbers-magic-button = 要求对角线的和也相同
numbers-method-search = 搜索时，在第一个空格里从小到大尝试未用的数，一旦某条线无法完成就回溯。
numbers-method-search-summary = 逐个试数，不行就回退。
numbers-method-large = 5×5 和 6×6 用了许多次独立的搜索，每次只问“这个格子能填这个数吗？”，所以没有一次完整的搜索可供观看。
numbers-method-large-summary = 通过许多次小的搜索。
numbers-method-any = 每条线给出一个方程。把方程相加减，就能求出已知数所确定的每个格子，无需搜索。
numbers-method-any-summary = 通过解方程。
numbers-nothing-to-search = 无需搜索
numbers-nothing-to-search-text = 可填任意整数时，无法把数逐个列出来尝试。“出题”模式用方程求解这个方阵。

numbers-impossible-text =
    { $count ->
        [0] 没有方阵能满足这些规则。
        [1] 这个已知数不可能成立。
       *[other] 这 { $count } 个已知数不可能同时成立。
    }
numbers-finding-conflict = 正在查找互相冲突的已知数…
numbers-repair = 改成有解：清除 { $cells }
numbers-repair-change = 改成有解：把 { $cell } 改为 { $number }
numbers-repair-many = 改成有解：清除 { $count } 个已知数
numbers-why-summary =
    { $count ->
        [0] 说明公共和错在哪里。
       *[other] 标出互相冲突的已知数。
    }
numbers-why-conflict =
    { $count ->
        [0] 问题出在公共和上，与已知数无关。
        [1] 没有解能满足这个已知数：{ $cells }。
       *[other] 这些已知数互相冲突：{ $cells }。
    }
numbers-why-more = 其他已知数之间也有冲突，所以要去掉不止一个。
cause-repeated = { $number } 同时出现在 { $first } 和 { $second }。
cause-wrong-sum = { $line }的和是 { $sum }，而不是 { $goal }。
cause-number-used = { $line }需要填 { $need }，但这个数已经用过了。
cause-out-of-range = { $line }需要填 { $need }，但可填的数是 { $numbers }。
cause-no-numbers = { $line }需要用 { $count } 个格子凑出 { $need }，但未用的数凑不出来。
cause-crossing = { $first }要求 { $cell } 填 { $first_need }，{ $second }却要求这里填 { $second_need }。
cause-rivals = { $first }、{ $second }都需要填 { $need }，却不在同一个格子。
implied-even = 综合各条线可知，{ $cells } 必须是偶数，但这里是 { $sum }。
implied-odd = 综合各条线可知，{ $cells } 必须是奇数，但这里是 { $sum }。
implied-multiple = 综合各条线可知，{ $cells } 必须是 { $modulus } 的倍数，但这里是 { $sum }。
implied-remainder = 综合各条线可知，{ $cells } 的值除以 { $modulus } 必须余 { $remainder }，但这里的值是 { $sum }。
implied-at-most = 综合各条线可知，{ $cells } 必须等于 { $need }，但未用的数最多只能凑出 { $reach }。
implied-at-least = 综合各条线可知，{ $cells } 必须等于 { $need }，但未用的数凑出的值至少是 { $reach }。
flaw-contradiction = 各条线的和不可能都相同：它们的方程互相矛盾。
flaw-some-fraction = 只有在某些格子里填分数，各条线的和才能相同。
flaw-cell-fraction = { $cell } 只能是 { $fraction }，而这不是整数。
flaw-sum-fraction = 公共和只能是 { $fraction }，而这不是整数。
fraction = { $numerator }/{ $denominator }

numbers-to-go = 还剩 { $count } 格
numbers-won =
    { $lines ->
       *[straight] 每行、每列的和都是 { $sum }。
        [diagonals] 每行、每列和每条对角线的和都是 { $sum }。
    }
numbers-not-yet = 还不对
numbers-not-yet-text = 方阵已填满，但有的和不对，或者有数重复。
numbers-not-yet-any = 方阵已填满，但有的和不对。
numbers-try-note = 你填的数不会改变题目本身。
numbers-try-repeats = 数可以重复，也可以是负数。
numbers-show-needs = 显示每条线还差多少
numbers-try-how = 点击空格并输入数字，填出任意一个解即可。卡住时，“提示”会告诉你该看哪里。

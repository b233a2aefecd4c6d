### The parts of both puzzles, and the engines' outcomes.

press-count = { $count } 步
line-row = 第 { $row } 行
line-column = { $column } 列
line-falling = 主对角线
line-rising = 副对角线

generating-cancelled = 已取消生成题目
flip-too-many-presses = 没有哪个 { $size } 的棋盘需要 { $typed } 步：在这个目标下最多只需 { $most } 步
flip-not-found = 没有找到需要 { $count } 步的 { $size } 棋盘；找到的最难的棋盘需要 { $most } 步
numbers-too-few-clues = 可填任意整数时，这个 { $size } 的方阵需要 { $fewest } 个已知数才有唯一解
numbers-sum-needs-fractions = 3×3 的整数幻方的和不可能是 { $sum }，因为中心的数是和的三分之一
numbers-sum-too-large = 和为 { $sum } 的 { $size } 方阵需要超出 ±{ $limit } 的已知数
numbers-too-many-clues = { $size } 的方阵放不下 { $typed } 个已知数
numbers-not-found = 没有找到有 { $count } 个已知数且解唯一的 { $size } 方阵；找到的方阵最少也有 { $fewest } 个已知数

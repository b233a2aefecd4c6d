### "Your own game": the editor of a Flip game's shape, switches and goal.

own-open = 自定义游戏…
own-title = 自定义游戏
own-shape = 形状
own-switches = 开关
own-done = 完成
own-answer =
    { $count ->
        [0] 这个棋盘已达成目标。
       *[other] 这个棋盘需要 { $count } 步。
    }
own-answer-impossible = 这个棋盘无解。

own-shape-text = 依次设定形状、开关和目标。点“完成”后，再照着你的游戏摆好棋盘。
own-every-board = 列表中的所有棋盘都会采用这个游戏及其尺寸。
own-layouts = 从这里开始
own-grid = 普通网格
own-grid-text = 没有空位，每按一次翻转一个十字。
own-ring = 环形
own-ring-text = 只有一行，首尾相邻。列数就是环上的格数。
own-panel = 开关面板
own-panel-text = 上面一行灯，下面一行空位。在“开关”中为每个空位接线。
own-say-shape = 点击格子可将它挖成空位，再点一次可填回。

own-switches-text = 在你的游戏里逐个试按开关，把它翻转的格子标在这里。
own-patterns = 每按一次翻转
own-cross = 十字
own-diagonal = 斜角
own-block = 九宫
own-around = 四邻
own-nothing = 不翻转
own-drawn = 自绘
own-other = 其他图案
own-other-chosen = 其他图案：{ $name }
own-draw-text = 也可以画出按下圆点时翻转的格子。
own-step = 向下 { $down }，向右 { $right }
own-switch = 开关 { $cell }
own-follows = 按图案
own-no-press = 不能按
own-wired = 与图案不同的开关
own-wires = { $cell } 翻转 { $cells }
own-wires-counted =
    { $count ->
        [0] { $cell } 不能按
       *[other] { $cell } 翻转 { $count } 格
    }
own-previous = 上一个
own-next = 下一个
own-choose = 选择开关
own-say-choose = 点击要接线的开关。
own-say-pattern = *{ $cell }* 翻转虚线格。若你的游戏不同，请点击它翻转的所有格子。
own-say-wire = 点击按下 *{ $cell }* 时会改变的所有格子。

own-goal-text = 设定获胜时棋盘的样子。
own-picture = 指定图案
own-say-goal = 选择一个目标，或点击棋盘来绘制。
own-say-picture = 这就是目标。点击棋盘可以修改。

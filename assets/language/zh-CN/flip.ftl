### The Flip Game tab.

flip-rules-name =
    { $goal ->
       *[either] { $size } · 任一颜色
        [white] { $size } · 全白
        [black] { $size } · 全黑
        [same] { $size } · 全亮或全灭
        [off] { $size } · 全灭
        [on] { $size } · 全亮
        [picture] { $size } · 指定图案
    }
flip-rules-name-wrap = { $rules } · 边界相连
flip-rules-name-row-column = { $rules } · 整行整列
flip-rules-name-own = { $rules } · 自定义
goal-choice =
    { $goal ->
       *[either] 任一颜色
        [white] 全白
        [black] 全黑
        [same] 全亮或全灭
        [off] 全灭
        [on] 全亮
        [picture] 指定图案
    }
preset-lights-on = 点亮所有灯
rules-rows = 行数
rules-columns = 列数
rules-press = 翻转范围
press-neighbours = 上下左右
press-wrap = 边界相连
press-row-column = 整行整列
press-pattern = 自定形状
press-neighbours-tip = 按一个格子，它和上下左右的格子都会改变。
press-wrap-tip = 按一个格子，它和相邻的四个格子都会改变，相对的两条边视为相连。
press-row-column-tip = 按一个格子，它所在的整行和整列都会改变。
press-pattern-tip = 按一个格子，以它为中心、固定形状内的格子都会改变。
press-unavailable = { $size } 的棋盘不能用“{ $press }”：一个棋盘会有一百多万个解需要比较。
rules-goal = 目标
rules-look = 外观
look-discs = 棋子
look-lights = 灯

piece-black = 黑
piece-white = 白
piece-on = 亮
piece-off = 灭
piece-hole = 空位
piece-switch = 开关
piece-plain = { $cell }，{ $side }
piece-marked = { $cell }，{ $side }，有标记
piece-numbered = { $cell }，{ $side }，第 { $number } 步
piece-next = { $cell }，{ $side }，下一步按这里

flip-say-blank =
    { $look ->
       *[discs] 点击棋子，摆出一道题目。
        [lights] 点击你的题目中亮着的灯。
    }
flip-say-puzzle =
    { $look ->
       *[discs] 点击棋子摆出题目，或播放这道题的解。
        [lights] 点击灯摆出题目，或播放这道题的解。
    }
flip-say-pressing =
    { $look ->
       *[discs] 点击就是*按一步*。指向棋子，可看到哪些会翻转。
        [lights] 点击就是*按一步*。指向灯，可看到哪些会切换。
    }
flip-say-unsolved = 这个棋盘目前还无解。
flip-say-still-impossible = 无解的棋盘，怎么按都仍然无解。
flip-say-edited =
    { $look ->
       *[discs] 你改变了 *{ $cell }* 的颜色，这个棋盘目前还无解。
        [lights] 目前还无解。请继续录入，或检查已录入的灯。
    }
flip-say-next =
    { $look ->
       *[discs] 下一步按 *{ $cell }*，会翻转 { $count } 枚棋子。
        [lights] 下一步按 *{ $cell }*，会切换 { $count } 盏灯。
    }
flip-say-finished = 完成，共 *{ $count } 步*。
flip-say-impossible =
    { $look ->
       *[discs] 这个棋盘无解，从带标记的棋子可以看出原因。
        [lights] 这个棋盘无解，从带标记的灯可以看出原因。
    }
flip-say-reason =
    { $look ->
       *[discs] *无解：*带标记的黑棋始终是奇数枚，而完成时必须是偶数枚。
        [lights] *无解：*带标记的灯始终亮着奇数盏，而完成时必须是偶数盏。
        [differing] *无解：*带标记的格子中与目标不同的始终是奇数个，而完成时必须是 0 个。
    }
flip-say-parity =
    { $look ->
       *[discs] 按 *{ $cell }* 会翻转 { $count } 枚带标记的棋子，{ $count } 是偶数。
        [lights] 按 *{ $cell }* 会切换 { $count } 盏带标记的灯，{ $count } 是偶数。
    }
flip-say-preview = 改变 *{ $cells }* 后，棋盘就有解了。
flip-say-preview-many = 改变这 *{ $count }* 处后，棋盘就有解了。
flip-say-try =
    { $look ->
       *[discs] 点击一枚棋子，它会和上下左右的棋子一起翻转。
        [lights] 点击一盏灯，它会和上下左右的灯一起切换。
    }
flip-say-try-wrap =
    { $look ->
       *[discs] 点击一枚棋子，它会和上下左右的棋子一起翻转，边界相连。
        [lights] 点击一盏灯，它会和上下左右的灯一起切换，边界相连。
    }
flip-say-try-row-column =
    { $look ->
       *[discs] 点击一枚棋子，它所在的整行整列会一起翻转。
        [lights] 点击一盏灯，它所在的整行整列会一起切换。
    }
flip-say-try-own = 把鼠标移到格子上看它会改变什么，点击即可按下。
flip-say-wires = 按 *{ $cell }* 会改变 { $cells }。
flip-say-wires-counted =
    { $count ->
        [0] *{ $cell }* 不能按。
       *[other] 按 *{ $cell }* 会改变突出显示的 { $count } 个格子。
    }
flip-say-hint =
    { $count ->
        [1] 提示：按 *{ $cell }* 就完成了。
       *[other] 提示：按 *{ $cell }*。从现在起还需要 { $count } 步。
    }
flip-say-won = 你用 *{ $count } 步*解出了这道题。
flip-say-nothing-to-press = 棋盘已经达成目标，不用再按了。

flip-solved-text =
    { $goal ->
       *[white] 即可变为全白。没有更短的解。
        [black] 即可变为全黑。没有更短的解。
        [off] 即可全部熄灭。没有更短的解。
        [on] 即可全部点亮。没有更短的解。
        [picture] 即可变为目标图案。没有更短的解。
    }
flip-finished = 已达成目标
flip-empty = 空棋盘
flip-finished-text =
    { $goal ->
       *[white] 棋盘已是全白。
        [black] 棋盘已是全黑。
        [off] 所有的灯都灭了。
        [on] 所有的灯都亮了。
        [picture] 棋盘已是目标图案。
    }
flip-impossible-text =
    { $goal ->
       *[either] 无论怎么按，棋盘都不能变成同一种颜色。
        [white] 无论怎么按，棋盘都不能变成全白。
        [black] 无论怎么按，棋盘都不能变成全黑。
        [same] 无论怎么按，灯都不能全亮或全灭。
        [off] 无论怎么按，灯都不能全部熄灭。
        [on] 无论怎么按，灯都不能全部点亮。
        [picture] 无论怎么按，棋盘都不能变成目标图案。
    }
flip-impossible-share = 只是目前如此。每 { $count } 个棋盘中只有 1 个有解，摆题时这很常见。
flip-impossible-usual = 只是目前如此，摆题时这很常见。
flip-edit-heading = 编辑题目
flip-edit-text =
    { $look ->
       *[discs] 点击只翻转一枚棋子，拖动可翻转多枚。右键单击则按规则按一步。
        [lights] 点击只切换一盏灯，拖动可切换多盏。右键单击则按规则按一步。
    }
flip-solutions-heading =
    { $count ->
        [1] 唯一的最短解
       *[other] 最短解
    }
moves-name = 步骤
move-press = { $number }. 按 { $cell }
move-with-mask = { $label }，掩码 { $mask }
move-mask-tip =
    { $look ->
       *[discs] 用一个十六进制数表示棋盘。逐行读出，每格占一个二进制位：黑棋是 1，白棋是 0。
        [lights] 用一个十六进制数表示棋盘。逐行读出，每格占一个二进制位：灯亮是 1，灯灭是 0。
    }
flip-chain-note = 这个列表就是父指针链：每个棋盘都指向离目标更近的下一个棋盘。

flip-repair = 改成有解：翻转 { $cells }
flip-repair-many = 改成有解：翻转 { $count } 处
flip-why-summary =
    { $look ->
       *[discs] 标出能证明无解的棋子。
        [lights] 标出能证明无解的灯。
    }
flip-why-count =
    { $look ->
       *[discs] 带标记的 { $marked } 枚棋子中有 { $count } 枚是黑的，{ $count } 是奇数。
        [lights] 带标记的 { $marked } 盏灯中有 { $count } 盏亮着，{ $count } 是奇数。
        [differing] 带标记的 { $marked } 个格子中有 { $count } 个与目标不同，{ $count } 是奇数。
    }
flip-why-unreached = { $cell } 必须改变，但按哪里都改变不了它。
flip-why-stays-odd = 每一步都改变其中的偶数个，所以这个数始终是奇数。
flip-why-goal =
    { $goal ->
        [either] 要达成目标，这个数必须是 0 或 { $marked }，而两者都是偶数。
       *[other] 要达成目标，这个数必须是 0，而 0 是偶数。
    }
flip-why-note =
    { $look ->
       *[discs] 把鼠标移到棋子上，看看按它会翻转几枚带标记的棋子。
        [lights] 把鼠标移到灯上，看看按它会切换几盏带标记的灯。
    }

flip-found-by-search = 先做广度优先搜索，再沿父指针回溯。
flip-found-unmet = 广度优先搜索能到达 { $count } 个棋盘，其中没有这一个。
flip-found-by-elimination = 棋盘太多，无法逐个搜索，所以用消元法。
flip-method-search = 从目标出发，用广度优先搜索逐层扩展。各步数的棋盘个数如下：
flip-method-unmet = 从目标出发的广度优先搜索能到达 { $all } 个棋盘中的 { $count } 个，但到不了这一个。各步数的棋盘个数如下：
flip-method-equations = 每个格子都不必按两次，按的顺序也不影响结果。所以 { $count } 个格子各给出一个关于奇偶性的方程，联立求解即可。
flip-method-algebra = 数学上称之为 GF(2) 上的高斯消元。它能求出所有的解，所以不会有更短的解。
chart-this-board = 当前棋盘
chart-plain = 按到目标的距离统计棋盘数的图表：{ $counts }。
chart-with-board = 按到目标的距离统计棋盘数的图表：{ $counts }。当前棋盘距目标 { $count } 步。

flip-presses-made = 已按 { $count } 步
flip-best = 最少需要 { $count } 步。
flip-won-best = 你用了 { $count } 步，不可能更少了。
flip-won-longer = 你用了 { $count } 步，最少只需 { $best } 步。
flip-try-goal =
    { $goal ->
       *[either] 用尽量少的步数把棋盘变成全白或全黑。
        [white] 用尽量少的步数把棋盘变成全白。
        [black] 用尽量少的步数把棋盘变成全黑。
        [same] 用尽量少的步数把灯全部熄灭或全部点亮。
        [off] 用尽量少的步数把灯全部熄灭。
        [on] 用尽量少的步数把灯全部点亮。
        [picture] 用尽量少的步数把棋盘变成目标图案。
    }
flip-try-note = 你的操作不会改变题目本身。
flip-rest-heading = 从这里开始的最短解
flip-rest-note = 按 Esc 回到你自己的局面。

flip-rule =
    { $look ->
       *[discs] *按一步*会翻转一枚棋子及其上下左右。{ $aim }
        [lights] *按一步*会切换一盏灯及其上下左右。{ $aim }
    }
flip-rule-wrap =
    { $look ->
       *[discs] *按一步*会翻转一枚棋子及其上下左右，边界相连。{ $aim }
        [lights] *按一步*会切换一盏灯及其上下左右，边界相连。{ $aim }
    }
flip-rule-ring =
    { $look ->
       *[discs] *按一步*会翻转一枚棋子及其左右，两端相连成环。{ $aim }
        [lights] *按一步*会切换一盏灯及其左右，两端相连成环。{ $aim }
    }
flip-rule-row-column =
    { $look ->
       *[discs] *按一步*会翻转整行和整列。{ $aim }
        [lights] *按一步*会切换整行和整列。{ $aim }
    }
flip-rule-pattern =
    { $look ->
       *[discs] *按一步*会翻转周围这个形状内的棋子。{ $aim }
        [lights] *按一步*会切换周围这个形状内的灯。{ $aim }
    }
flip-rule-switches =
    { $look ->
       *[discs] 每个*开关*翻转各自的棋子，鼠标移上去即可看到。{ $aim }
        [lights] 每个*开关*切换各自的灯，鼠标移上去即可看到。{ $aim }
    }
flip-rule-no-press = 还没有可以按的格子。请先在自定义游戏中为*开关*接线。
flip-goal-picture = 这个图案就是*目标*。
flip-rule-goal =
    { $goal ->
       *[either] 把棋盘变成同一种颜色。
        [white] 把棋盘变成全白。
        [black] 把棋盘变成全黑。
        [same] 让灯全灭或全亮。
        [off] 让灯全部熄灭。
        [on] 让灯全部点亮。
        [picture] 把棋盘变成目标图案。
    }
click-name = 点击时
click-recolours = 改颜色
click-presses = 按一步
click-button = 点击时：{ $choice }
click-tip = 点击棋盘时的效果
tools-more = 更多工具

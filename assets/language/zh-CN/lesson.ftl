### The Search mode.

lesson-breadth-first = 广度优先
lesson-breadth-first-title = 广度优先搜索
lesson-breadth-first-idea = 棋盘按步数从少到多处理，所以最先找到的解就是最短的。
lesson-both-ends = 双向搜索
lesson-both-ends-idea = 两边的搜索在中间相遇，而搜到一半深度的工作量远不到一半。
lesson-depth-first = 深度优先
lesson-depth-first-title = 深度优先搜索
lesson-depth-first-idea = 总是从最新的棋盘继续，所以找到的解可能很长。
lesson-deepening = 迭代加深
lesson-deepening-idea = 先试完所有短的按法，再试更长的，而且只需保存一个栈。
lesson-every-set = 枚举所有按法
lesson-every-set-idea = 每个格子都不必按两次，所以枚举所有按法一定能找到最短解。
lesson-backtracking = 回溯：{ $test }
lesson-backtracking-idea = 先试小的数，所以最先找到的就是字典序最小的解。
lesson-full-board = 方阵填满时
lesson-full-board-long = 方阵填满才检查
lesson-full-line = 一条线填满时
lesson-full-line-long = 一条线填满就检查
lesson-one-left = 剩一格时
lesson-one-left-long = 剩一格就检查
lesson-two-left = 剩两格时
lesson-two-left-long = 剩两格就检查
lesson-method-button = 方法：{ $method }
lesson-step-size = 步长
lesson-step-size-button = 步长：{ $size }
lesson-by-press = 一步
lesson-by-board = 一个棋盘
lesson-by-layer = 一层
lesson-by-limit = 一轮
lesson-goal-white = 这里只有全白才算达成目标。
lesson-goal-black = 这里只有全黑才算达成目标。
lesson-goal-off = 这里只有灯全灭才算达成目标。
lesson-goal-on = 这里只有灯全亮才算达成目标。
lesson-goal-picture = 这里只有变成目标图案才算达成目标。
lesson-running = 正在搜索…

lesson-too-large = 题目太大，无法观看
lesson-too-large-flip = 这个棋盘有 { $count } 枚棋子、{ $presses } 个可按的位置，每多一个，工作量就翻一倍。这里的搜索最多各支持 16 个，即 65,536 个棋盘。“出题”模式可以立即求解。
lesson-too-large-numbers = 在 { $size } 的方阵上按顺序填格子，可能需要几十亿步。这里的搜索只支持 3×3 和 4×4。“出题”模式用别的方法求解这个方阵。
lesson-smaller = 观看小一些的示例
lesson-smaller-note = 撤销即可找回你的题目。

lesson-current-line = 当前行：{ $line }
lesson-code-breadth-first =
    若题目已达成目标：返回 []
    队列 = [题目]；标为已访问
    当队列非空：
      棋盘 = 取出队首
      对每个掩码：
        子结点 = 棋盘 ^ 掩码
        若子结点已访问：跳过
        标为已访问，记下父结点
        把子结点加入队尾
        若子结点达成目标：
          返回 沿父指针的路径
    返回 无解
lesson-code-both-ends =
    若题目已达成目标：返回 []
    两个队列 = [题目] 和 [目标]
    当两个队列都非空：
      选较短的队列
      逐个取出其中现有的棋盘：
        对每个掩码：
          子结点 = 棋盘 ^ 掩码
          若另一侧访问过它：
            返回 接起来的路径
          若这一侧访问过它：跳过
          入队，记下父结点
    返回 无解
lesson-code-depth-first =
    若 搜索(题目)：返回 栈
    返回 无解
    搜索(棋盘)：
      若已访问：返回 假
      把棋盘标为已访问
      若达成目标：返回 真
      对每个掩码：
        把它压入栈
        若 搜索(棋盘 ^ 掩码)：
          返回 真
        出栈
      返回 假
lesson-code-deepening =
    对上限 = 0 到格子数：
      若 搜索(题目)：返回 栈
    返回 无解
    搜索(棋盘)：
      若达成目标：返回 真
      若已到上限：返回 假
      对上一步之后的每个掩码：
        把它压入栈
        若 搜索(棋盘 ^ 掩码)：
          返回 真
        出栈
      返回 假
lesson-code-every-set =
    棋盘 = 题目；集合 = 空集
    若达成目标：记下集合
    对 step = 1 到 2^格子数 − 1：
      n = step 二进制末尾 0 的个数
      把格子 n 加入或移出集合
      棋盘 = 棋盘 ^ 掩码[n]
      若棋盘达成目标：
        若集合目前最小，记下它
    返回 记下的集合，或无解
lesson-code-full-board =
    若已知数通过检查：填数(方阵)
    填数(方阵)：
      若已填满：返回 真
      格子 = 第一个空格
      对每个未用的数：
        把它填入格子
        检查每条线（仅当填满时）
        若通过且 填数(方阵)：
          返回 真
        把它从格子里擦掉
      返回 假
lesson-code-full-line =
    若已知数通过检查：填数(方阵)
    填数(方阵)：
      若已填满：返回 真
      格子 = 第一个空格
      对每个未用的数：
        把它填入格子
        检查已填满的线
        若通过且 填数(方阵)：
          返回 真
        把它从格子里擦掉
      返回 假
lesson-code-one-left =
    若已知数通过检查：填数(方阵)
    填数(方阵)：
      若已填满：返回 真
      格子 = 第一个空格
      对每个未用的数：
        把它填入格子
        检查剩 0 或 1 格的线
        若通过且 填数(方阵)：
          返回 真
        把它从格子里擦掉
      返回 假
lesson-code-two-left =
    若已知数通过检查：填数(方阵)
    填数(方阵)：
      若已填满：返回 真
      格子 = 第一个空格
      对每个未用的数：
        把它填入格子
        检查剩 0 到 2 格的线
        若通过且 填数(方阵)：
          返回 真
        把它从格子里擦掉
      返回 假

lesson-count-presses = 已试步数
lesson-count-seen = 已访问棋盘
lesson-count-repeats = 重复跳过
lesson-count-limit = 步数上限
lesson-count-stack = 栈中步数
lesson-count-set = 当前集合大小
lesson-count-solutions = 找到的解
lesson-count-placed = 填数次数
lesson-count-dead-ends = 死路
lesson-count-back = 回溯次数

lesson-compare-title = 各方法在这道题上的表现
lesson-compare-presses = 尝试的步数
lesson-compare-kept = 保存的棋盘
lesson-compare-numbers = 填数次数
lesson-compare-note = 点击一种方法即可观看。
lesson-verdict-tie = 这里{ $method }与广度优先打平：都试了 { $count } 步。
lesson-verdict-sets-win = 枚举以 { $own } 步对 { $other } 步胜过广度优先，因为它不会换个顺序再试同样的几步。
lesson-verdict-sets-lose = 广度优先以 { $other } 步对 { $own } 步胜过枚举，因为枚举必须试完最后一个集合才能停。
lesson-verdict-deepening-wins = 迭代加深以 { $own } 步对 { $other } 步胜过广度优先，因为它不会换个顺序再试同样的几步。
lesson-verdict-deepening-loses = 广度优先以 { $other } 步对 { $own } 步胜过迭代加深，因为后者不记棋盘，每换一个上限都要从头再来。
lesson-verdict-ends-win = 双向搜索以 { $own } 步对 { $other } 步胜过广度优先，因为每一侧只走一段，而浅层的棋盘很少。
lesson-verdict-ends-lose = 广度优先以 { $other } 步对 { $own } 步胜过双向搜索，因为这里目标一侧花的步数比省下的多。
lesson-verdict-long-way = 深度优先的解有 { $own } 步，广度优先的只有 { $other } 步，因为广度优先会先试完所有更短的按法。
lesson-verdict-lucky = 深度优先这次运气好：它的解和广度优先的一样短，都是 { $count } 步。
lesson-verdict-no-goal = 找不到目标时，深度优先与广度优先打平：都要在全部 { $count } 个棋盘上试遍每种按法。
lesson-compare-cap = 最多统计到 { $count }。
lesson-own-search = Quadrille 自己只从目标出发做一次广度优先搜索，这样每个有解的棋盘就都有了父指针。
lesson-saves-first = 初学者的程序大多等方阵填满才检查。下面的每一级剪枝都能减少工作量。
lesson-saves =
    { $count ->
        [0] 在这个方阵上，这种检查并不比上一种省事。
       *[other] 与上一种相比，这种检查省下了 { $count } 次填数。
    }
lesson-saves-at-least = 与上一种相比，这种检查省下的填数超过 { $count } 次。
lesson-saves-unknown = 即使用这种检查，搜索也长得无法统计。

lesson-the-puzzle = 题目
lesson-taken = 刚出队的棋盘
lesson-parent = 父结点
lesson-no-parent = 没有父结点
lesson-parent-is-puzzle = 题目
lesson-parent-is-goal = 目标
lesson-parent-layer = 在第 { $layer } 层
lesson-child-new = { $cell } 新
lesson-child-seen = { $cell } 重复
lesson-child-finished = { $cell } 目标
lesson-child-met = { $cell } 相遇
lesson-queue = 队列
lesson-queue-of-puzzle = 题目一侧的队列
lesson-queue-of-goal = 目标一侧的队列
lesson-queue-front = 队首
lesson-queue-back = 队尾
lesson-queue-empty = 没有棋盘在排队。
lesson-more = 还有 { $count } 个
lesson-queue-spoken = 棋盘 { $mask }。它的子结点：{ $children }
lesson-strip-spoken = { $queue }：{ $count } 个棋盘
lesson-board-name = 正在按的棋盘
lesson-bits-board = 棋盘
lesson-bits-child = 子结点
lesson-bits-spoken = 棋盘 { $board } ^ 掩码 { $press } = 子结点 { $child }
lesson-mask-spoken = 棋盘 { $board }
lesson-bit-of-cell = { $cell } 是第 { $bit } 位
lesson-black-is-one = 黑为 1。悬停可看对应格子。
lesson-on-is-one = 亮为 1。悬停可看对应格子。
lesson-count-so-far = 目前 { $count } 个
lesson-layers-hidden = 上方还有 { $count } 层
lesson-layer = 第 { $layer } 层
lesson-layer-of-puzzle = 题目侧第 { $layer } 层
lesson-layer-of-goal = 目标侧第 { $layer } 层
lesson-board-count = { $count } 个棋盘
lesson-graph-title = 能按出的全部 { $count } 个棋盘
lesson-graph-spoken = 由 { $count } 个棋盘组成的图，已访问 { $seen } 个
lesson-graph-goal = 目标
lesson-graph-done = 已处理
lesson-graph-current = 刚出队
lesson-graph-waiting = 在队列中
lesson-graph-unseen = 未访问
lesson-before-press = 按之前
lesson-after-press = 按之后
lesson-stack = 栈
lesson-stack-top = 栈顶
lesson-stack-height = { $count } 步
lesson-stack-bottom = 栈底
lesson-stack-limit = 上限：{ $count } 步
lesson-stack-spoken =
    { $count ->
        [0] 栈：空
       *[other] 栈：{ $cells }
    }
lesson-set-now = 当前集合
lesson-set-best = 目前最短的解
lesson-set-none = 暂无
lesson-set-empty = 一步也不按
lesson-way-home = 回到起点的路径
lesson-chain-spoken = 父指针链：{ $count } 个棋盘

lesson-say-finished-already = 题目已经达成目标，无需搜索。
lesson-say-one-queue = 一开始，队列里只有一个棋盘：题目本身。
lesson-say-two-queues = 一个队列从题目开始，另一个从目标开始。
lesson-say-take =
    { $side ->
       *[puzzle]
            { $count ->
                [0] 取出队首的棋盘：它就是题目本身。
               *[other] 取出队首的棋盘：它距题目 *{ $count } 步*。
            }
        [goal]
            { $count ->
                [0] 取出目标一侧队首的棋盘：它就是一个目标棋盘。
               *[other] 取出目标一侧队首的棋盘：它距目标 *{ $count } 步*。
            }
    }
lesson-say-pick =
    { $side ->
       *[puzzle] 两个队列各有 { $count } 个和 { $other } 个棋盘，所以扩展*题目一侧*：取出它的队首。
        [goal] 两个队列各有 { $other } 个和 { $count } 个棋盘，所以扩展*目标一侧*：取出它的队首。
    }
lesson-say-new = 按 *{ $cell }* 得到的棋盘没有访问过，把它加入队尾。
lesson-say-seen = 按 *{ $cell }* 得到的棋盘已经访问过，跳过。
lesson-say-found =
    { $count ->
        [1] 按 *{ $cell }* 就达成了目标，距题目 *1 步*。
       *[other] 按 *{ $cell }* 就达成了目标，距题目 *{ $count } 步*。没有更短的解。
    }
lesson-say-met = 按 *{ $cell }* 得到另一侧访问过的棋盘，两边的搜索相遇了。
lesson-say-board =
    { $count ->
        [0] 在第 { $number } 个棋盘上试了 { $presses } 种按法，*没有新棋盘*。
       *[other] 在第 { $number } 个棋盘上试了 { $presses } 种按法，得到 *{ $count } 个新棋盘*，加入队列。
    }
lesson-say-layer =
    { $count ->
        [0] 怎么按都得不到新棋盘，所以没有第 { $layer } 层。
        [1] 第 { $layer } 层已全部找出，只有 *1 个棋盘*，搜索继续。
       *[other]
            { $side ->
               *[puzzle] 第 { $layer } 层已全部找出，共 *{ $count } 个棋盘*，都没有达成目标。
                [goal] 目标一侧的第 { $layer } 层已全部找出，共 *{ $count } 个棋盘*，两边还没有相遇。
            }
    }
lesson-say-queue-empty = 处理完 *{ $count } 个棋盘*后队列空了，没有一个达成目标，所以无解。
lesson-say-never-met = 一个队列空了，两边始终没有相遇，所以题目无解。
lesson-say-stack-start = 搜索从题目开始，还没有按过任何一步。
lesson-say-deeper = 按 *{ $cell }* 得到的棋盘没有访问过，立即从它继续搜索。
lesson-say-popped = 按 *{ $cell }* 之后的棋盘已试遍所有按法，让 { $cell } 出栈，退回一步。
lesson-say-stack-empty = 访问完 *{ $count } 个棋盘*后栈空了，没有一个达成目标，所以无解。
lesson-say-found-deep = 按 *{ $cell }* 就达成了目标，栈中共有 *{ $count } 步*。
lesson-say-limit =
    { $count ->
        [0] 上限为 0 步时只检查题目本身，它没有达成目标。
       *[other] 步数不够，把上限改为 *{ $count } 步*，重新开始。
    }
lesson-say-limit-done = 上限为 *{ $limit }* 步还不够，至此共试了 { $count } 步。
lesson-say-pushed =
    { $count ->
        [0] *{ $cell }* 入栈，作为第 { $height } 步：还没有达成目标。
       *[other] 弹出 { $count } 步，再让 *{ $cell }* 入栈，作为第 { $height } 步：还没有达成目标。
    }
lesson-say-pushed-to-limit =
    { $count ->
        [0] *{ $cell }* 入栈：没有达成目标，而且已到上限。
       *[other] 弹出 { $count } 步，再让 *{ $cell }* 入栈：没有达成目标，而且已到上限。
    }
lesson-say-no-limit-left = 上限加到全部 { $count } 步也不够，所以题目无解。
lesson-say-empty-set = 第一个集合是空集，一步也不按，题目保持原样。
lesson-say-added = 把 *{ $cell }* 加入集合，没有达成目标。
lesson-say-removed = 把 *{ $cell }* 移出集合，没有达成目标。
lesson-say-best-set = 改变 *{ $cell }* 后达成了目标，共 *{ $count } 步*，是目前最少的。
lesson-say-longer-set = 改变 *{ $cell }* 后也达成了目标，但步数没有更少。
lesson-say-all-sets = { $sets } 个集合全部试完，最短的解有 *{ $count } 步*。
lesson-say-no-set = { $sets } 个集合都不能达成目标，所以题目无解。
lesson-say-pointer = 沿父指针走，经过按 *{ $cell }* 的那一步。
lesson-say-home = 沿父指针经过 *{ $cell }*，回到了题目。
lesson-say-at-goal = 沿父指针经过 *{ $cell }*，到达目标，路径就完整了。
lesson-say-play = 现在从题目开始按一遍：共 { $count } 步，第 { $number } 步按 *{ $cell }*。

lesson-tree-title = 目前的选择
lesson-tree-hidden = 上方还有 { $count } 格
lesson-say-clues-start = 搜索从已知数开始，有 *{ $count } 个格子*要填。
lesson-say-repeated-clue = 已知数 *{ $number }* 出现了两次，无需搜索。
lesson-say-clues-wrong-sum = 搜索立即结束：{ $line }的已知数之和是 { $sum }，而不是 { $goal }。
lesson-say-clues-too-much = 搜索立即结束：{ $line }还没填满，和就已经是 { $sum } 了。
lesson-say-clues-need =
    { $count ->
        [1] 搜索立即结束：{ $line }的最后一格需要填 { $need }，但未用的数里没有它。
       *[other] 搜索立即结束：{ $line }需要用两格凑出 { $need }，但任何两个未用的数都凑不出来。
    }
lesson-say-clues-solve = 已知数本身就是一个解，无需搜索。
lesson-say-fits = 在 *{ $cell }* 填 *{ $number }*，检查全部通过，继续填下一格。
lesson-say-untested = 在 *{ $cell }* 填 *{ $number }*。方阵填满之前不做检查。
lesson-say-full-and-wrong = 在 *{ $cell }* 填 *{ $number }* 后方阵满了，于是检查：{ $line }的和是 { $sum }，而不是 { $goal }。
lesson-say-failed = 在 *{ $cell }* 填 *{ $number }* 后，接着试的 { $count } 个数都走不通。
lesson-say-dead-end = 在 *{ $cell }* 填 *{ $number }* 后，{ $why }
lesson-why-wrong-sum = { $line }的和是 { $sum }，而不是 { $goal }。
lesson-why-too-much = { $line }还没填满，和就已经是 { $sum } 了。
lesson-why-no-such-number = { $line }的最后一格需要填 { $need }，但可填的数里没有它。
lesson-why-taken = { $line }的最后一格需要填 { $need }，但 { $need } 已经用过了。
lesson-why-no-pair = { $line }需要用两格凑出 { $need }，但任何两个未用的数都凑不出来。
lesson-say-and-back = { $dead_end }回溯到 *{ $cell }*。
lesson-say-solved = 在 *{ $cell }* 填 *{ $number }* 后，每条线都对了：这就是字典序最小的解。
lesson-say-no-solution = 填数 *{ $count }* 次后，所有选择都已试完，所以无解。
lesson-say-given-up = 填数 *{ $count }* 次后仍未找到解，讲解到此为止。

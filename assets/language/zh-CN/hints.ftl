### Levels and hints.

level-name =
    { $level ->
       *[easy] 简单
        [medium] 中等
        [hard] 困难
    }
level-none =
    { $level ->
       *[easy] 在此规则下，没有简单的 { $size } 题目
        [medium] 在此规则下，没有中等难度的 { $size } 题目；请选择其他难度
        [hard] 在此规则下，没有困难的 { $size } 题目；请降低难度或增大尺寸
    }
level-not-found =
    { $level ->
       *[easy] 未找到简单的 { $size } 题目
        [medium] 未找到中等难度的 { $size } 题目
        [hard] 未找到困难的 { $size } 题目
    }
case-row-level =
    { $level ->
       *[easy] { $row }，简单
        [medium] { $row }，中等
        [hard] { $row }，困难
    }
case-undetermined = 无法确定
new-exact = 自定义
new-level-flip =
    { $level ->
       *[easy] 步数较少：在此尺寸可能需要的步数中，属于最低的三分之一。
        [medium] 步数适中：在此尺寸可能需要的步数中，属于中间的三分之一。
        [hard] 步数较多：在此尺寸可能需要的步数中，属于最高的三分之一。
    }
new-level-range =
    { $level ->
       *[easy] 总有一条线只剩一个空格。
        [medium] 还需要考虑剩下哪些数。
        [hard] 还需要试填一个数，看看能推出什么。
    }
new-level-any =
    { $level ->
       *[easy] 总有一条线只剩一个空格。
        [medium] 还需要比较两条线，或利用 3×3 方阵的中心。
        [hard] 还需要把几条线相加、相减。
    }
new-level-missing = 在此规则下，这个尺寸没有该难度的题目。
hints-heading = 最新提示
hints-earlier = 之前的提示
hints-earlier-count = 共 { $count } 步，最近的在前。
hints-more = 进一步提示
hints-another = 下一个提示
hints-thinking = 正在寻找提示…
hints-not-yet = 现在就可以开始。找到一个解之后，“提示”即可使用。
hint-press = *按 { $cell }。*
hint-press-among = 有一种最短解法需要改变 { $piece }，而只有按 { $cells } 才能改变它。
hint-press-among-many = 有一种最短解法需要改变 { $piece }，而只有按其中 { $count } 个位置才能改变它。
hint-press-gain =
    { $after ->
        [0] 其中，按 { $cell } 就能完成。
       *[other] 其中，按 { $cell } 能把最少步数从 { $count } 减到 { $after }。
    }
hint-say-look-line = 提示：看看*{ $line }*。
hint-say-look-lines = 提示：比较高亮的几条线。
hint-say-look-cell = 提示：看看 *{ $cell }*。
hint-say-look-number = 提示：*{ $number }* 能填在哪里？
hint-say-needs = 提示：*{ $cell }* 必须是 *{ $arithmetic }*。
hint-say-work-out = 提示：顺着推理，求出 *{ $cell }* 中的数。
hint-say-number = 提示：*{ $cell }* 是 *{ $number }*。
hint-say-chosen = 提示：*{ $cell }* 可以填 *{ $number }*。这只是一种选择。
hint-say-several = 提示：还有多个解，需要你自己选择。
hint-say-no-step = 提示：只剩一个解，但简单的推理找不到它。
hint-look-last = *看看{ $line }*。它只剩一个空格。
hint-look-centre = *看看中心*。有四条线经过它。
hint-look-halfway = *看看{ $line }*。由它的两端可以求出中心。
hint-look-crossing = *比较{ $first }和{ $second }*。它们共用一个空格。
hint-look-pair = *看看{ $line }*。哪两个没用过的数能把它填完？
hint-look-place = *给 { $number } 找个位置*。它只能填在一个格子里。
hint-look-trial = *看看 { $cell }*。逐个试填可能的数，看看能推出什么。
hint-look-combination = *看看{ $lines }*。单看哪条线都不够，合起来却能确定一个格子。
hint-several = *还有多个解*，靠推理已无法继续。你可以自己选一个数，也可以让提示从某个解中给出一个。
hint-no-step = *只剩一个解*，但常用的推理都找不到下一个数，需要更长的搜索。你可以让提示直接给出这个数。
hint-work-out = *求出 { $cell }*。
hint-sum-from-line = { $line }已填满，所以每条线的和都必须是 { $addition }。
hint-sum-from-centre = 3×3 幻方的公共和是中心数的三倍：3 × { $centre } = { $sum }。
hint-why-last = { $line }还差 { $arithmetic }。
hint-why-centre = 经过中心的四条线总和为 4 × { $sum }。它们覆盖了整个方阵（总和为 3 × { $sum }），还把中心多算了三次。所以中心是 { $sum } ÷ 3。
hint-why-halfway = 3×3 幻方的公共和是中心数的三倍，所以{ $line }两端之和是中心数的两倍。中心是 { $addition } 的一半。
hint-why-crossing = { $first }和{ $second }共用 { $shared }，所以两者其余格子的和相等：{ $addition }。因此 { $cell } 是 { $arithmetic }。
hint-why-pair = { $line }还差 { $arithmetic } = { $need }，而没用过的数中，只有 { $low } 和 { $high } 这一对能凑成。
hint-suppose = 假设 { $cell } 是 { $number }。
hint-forced = 由{ $line }可得，{ $cell } 要填 { $number }。
hint-dead-end =
    { $count ->
        [1] 这样{ $line }还差 { $need }，而剩下的数里没有它。
       *[other] 这样{ $line }的 { $count } 个空格要凑出 { $need }，而剩下的数凑不出来。
    }
hint-dead-end-full = 这样{ $line }就填满了，却与公共和相差 { $miss }。
hint-why-not-in-line =
    { $count ->
        [1] { $number } 不能填在{ $line }：否则还差 { $need }，而剩下的数里没有它。
       *[other] { $number } 不能填在{ $line }：否则 { $count } 个格子还差 { $need }，而剩下的数凑不出来。
    }
hint-why-place = 能填 { $number } 的空格只剩一个。
hint-line-needs = { $line }的 { $count } 个空格要凑出 { $arithmetic }。
hint-why-candidates =
    { $count ->
        [1] 没用过的数中，只有一个填入 { $cell } 后能让{ $lines }填完。
       *[other] 没用过的数中，只有 { $numbers } 填入 { $cell } 后能让{ $lines }填完。
    }
hint-line-times =
    { $count ->
        [1] { $line }
        [2] { $line }的两倍
       *[other] { $line }的 { $count } 倍
    }
hint-why-combination = 先求{ $added }的总和，再减去{ $subtracted }。
hint-why-target = 每条线的和都是 { $sum }，所以结果是 { $target }。
hint-why-balance = 每条线的和都相等，所以结果是 0。
hint-why-remainder =
    { $count ->
        [1] 其中已填的格子合计为 { $known }，除 { $cell } 外的空格都抵消了。所以 { $cell } 是 { $arithmetic }。
       *[other] 其中已填的格子合计为 { $known }，除 { $cell } 外的空格都抵消了。它被算了 { $count } 次，所以是 { $arithmetic }。
    }
hint-number = *{ $cell } 是 { $number }*。
hint-chosen = *{ $cell } 可以填 { $number }*。这只是一种选择，取自多个解中的一个。
hint-searched = *{ $cell } 是 { $number }*。这是通过搜索从唯一解中得到的。

### Pictures and worksheets.

export-cancelled = 导出已取消
export-wrong-format = 窗口的截图只能保存为 PNG，只有练习纸才能保存为 PDF
export-text-too-long = 以“{ $start }”开头的文字太长，缩小字号也放不下
export-only-flip-plays = 只有翻转棋的解才能做成 GIF 动画
export-nothing-to-play = 此题无解，没有可播放的解
export-too-many-presses = GIF 最多播放 { $most } 步，而这个解有 { $count } 步；PNG 或 SVG 可以显示全部步骤
export-nothing-to-prove = 此题有解，因此没有无解的证明
export-no-puzzles = 练习纸至少需要一道题目
export-too-many-puzzles = 练习纸最多容纳 { $most } 道题目，放不下 { $count } 道
export-mixed-rules = 同一份练习纸上的题目必须使用相同的规则
command-not-exported = 无法导出到 { $name }：{ $reason }
command-export-extension = 文件名必须以 .svg、.png、.gif 或 .pdf 结尾
command-export-case-of-worksheet = .pdf 包含全部用例；--case 只用于 .svg、.png 和 .gif
command-export-paper-of-picture = 图片没有纸张大小；--paper 只用于 .pdf
command-export-no-folder = 所在文件夹不存在
command-export-onto-input = 题目正是从这个文件读取的
command-export-no-such-case = 没有用例 { $number }：输入中只有 { $count } 个用例
command-export-left-out = 已略去 { $count } 个无解的棋盘；用 --keep-impossible 可以保留
command-exporting = 正在导出第 { $part } 部分，共 { $total } 部分（{ $seconds } 秒）
picture-press-wrap = 棋盘相对的两边视为相连，每一步都可以越过边缘。
picture-press-row-column = 每按一步，所在的整行和整列都会改变。
picture-press-pattern = 每按一步，会改变 { $pattern } 中标 x 的格子，中心即所按的格子。
picture-apart-from = 以下是例外：{ $switches }
picture-switch = { $cell } 改变 { $cells }。
picture-no-press = { $cells } 不能按。
picture-many-switches = 有 { $count } 个格子各有自己的规则。
picture-unreached = 无解：{ $cell } 必须改变，但按哪里都改变不了它。
picture-goal-beside = 右边的棋盘是目标。
picture-differing-proof = 无解：标出的 { $marked } 个格子中有 { $count } 个与目标不同，而每一步都改变其中的偶数个，所以这个数始终是奇数，不可能变成 0。
picture-strip-press = { $number }. 按 { $cell }
picture-strip-end =
    { $count ->
        [0] 一步也不用按
       *[other] { $count } 步之后
    }
picture-finished = 这个棋盘已经完成。
picture-discs-proof = 无解：标出的 { $marked } 枚棋子中有 { $count } 枚是黑色，而每一步都翻转其中的偶数枚，所以黑子数始终是奇数，不可能变成 { $end }。
picture-lights-proof = 无解：标出的 { $marked } 盏灯中有 { $count } 盏亮着，而每一步都切换其中的偶数盏，所以亮灯数始终是奇数，不可能变成 { $end }。
picture-none-or-all = 0 或 { $marked }
picture-conflict =
    { $count ->
        [0] 无解：无论已知数是什么，整数都凑不出这个公共和。
        [1] 无解：没有一个解符合标出的已知数。
       *[other] 无解：没有一个解同时符合标出的 { $count } 个已知数。
    }
picture-undetermined = 无法确定：已知数只能确定图中的这些数，还需要 { $count } 个已知数。
sheet-title-flip = 翻转棋
sheet-title-magic = 幻方
sheet-title-numbers = 数字方阵
sheet-name = 姓名
sheet-date = 日期
sheet-presses = 步数
sheet-has-repeated = 有 { $count } 道题与前面的题重复，最先出现在第 { $first } 题。
sheet-has-finished = 有 { $count } 道题已经完成，最先出现在第 { $first } 题。
sheet-has-undetermined = 有 { $count } 道题的已知数不足以确定答案，最先出现在第 { $first } 题。
sheet-puzzle-number = { $number }.
sheet-page = 第 { $page } 页，共 { $pages } 页
sheet-goal =
    { $goal ->
       *[either] 用尽量少的步数把棋盘变成全白或全黑。
        [white] 用尽量少的步数把棋盘变成全白。
        [black] 用尽量少的步数把棋盘变成全黑。
        [picture] 用尽量少的步数把棋盘变成“游戏规则”页上的目标图案。
    }
sheet-press-neighbours = 每按一步，会翻转所按的棋子及其上下左右的棋子。
sheet-press-wrap = 每按一步，会翻转所按的棋子及其上下左右的棋子，棋盘相对的两边视为相连。
sheet-press-row-column = 每按一步，会翻转所按的棋子及与它同行、同列的所有棋子。
sheet-press-own = 每一步会翻转哪些棋子，见“游戏规则”页。
sheet-game-title = 游戏规则
sheet-game-legend = 叉号表示在全白的棋盘上按的位置，黑棋就是被它翻转的棋子。灰色的格子没有棋子，方框是开关。
sheet-game-page = 游戏规则，第 { $page } 页，共 { $pages } 页
sheet-game-goal = 目标
sheet-game-press = 按 { $cell }
sheet-game-other =
    { $count ->
        [0] 每一步翻转的形状
       *[other] 按其他格子翻转的形状
    }
sheet-fill-range =
    { $step ->
        [1] 在空格中填数，使 { $first } 到 { $last } 的每个数各出现一次。
       *[other] 在空格中填数，使 { $first } 到 { $last }、间隔为 { $step } 的每个数各出现一次。
    }
sheet-fill-noted = 在空格中填数，使题目下方指定的每个数各出现一次。
sheet-fill-any = 在空格中填入整数。
sheet-sum-given =
    { $lines ->
       *[straight] 每行、每列的和都要等于 { $sum }。
        [diagonals] 每行、每列及两条对角线的和都要等于 { $sum }。
    }
sheet-sum-noted =
    { $lines ->
       *[straight] 每行、每列的和都要等于所给的和。
        [diagonals] 每行、每列及两条对角线的和都要等于所给的和。
    }
sheet-sum-asked =
    { $lines ->
       *[straight] 每行、每列的和都要相等。把这个和写在方框里。
        [diagonals] 每行、每列及两条对角线的和都要相等。把这个和写在方框里。
    }
sheet-has-repeats = 数可以重复。
sheet-has-negatives = 可以有负数。
sheet-has-impossible = 如果题目无解，请写上“无解”。
sheet-note-numbers =
    { $step ->
        [1] 填 { $first } 到 { $last }
       *[other] { $first } 到 { $last }，间隔 { $step }
    }
sheet-note-with-sum = { $numbers }，和为 { $sum }
sheet-note-sum = 和为 { $sum }
sheet-sum = 和
sheet-code = 卷号 { $code }
sheet-key-title = 参考答案：{ $title }
sheet-key-legend-flip = 把每个画叉的格子各按一次，顺序不限；没有步数更少的解。
sheet-key-legend-numbers = 加粗的数是答案，灰底的数是已知数。
sheet-key-page = 参考答案，第 { $page } 页，共 { $pages } 页
sheet-key-presses = { $count } 步：{ $cells }
sheet-key-finished = 已经完成
sheet-key-impossible = 无解
sheet-key-undetermined = 无法确定
sheet-key-several = 多个解之一
sheet-key-several-shortest = 多个最短解之一

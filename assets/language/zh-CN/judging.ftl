### The judge's verdicts.

verdict-right = 正确
verdict-missing = 缺少答案
verdict-wrong-label = 用例编号标为 { $printed }，应为 { $expected }
verdict-expected-presses = 读到 { $found }，应为步数或 { $impossible }
verdict-expected-count = 读到 { $found }，应为步数
verdict-expected-grid = 读到 { $found }，每格应为 0 或 1 并以空格分隔，或输出 { $impossible }
verdict-expected-bit = 读到 { $found }，每格应为 0 或 1 并以空格分隔
verdict-expected-place = 读到 { $found }，应为 1 到 { $last } 的行号或列号
verdict-short-list = 输出的步数是 { $count }，但只列出了 { $listed } 步的行和列
verdict-expected-board = 读到 { $found }，应为 { $range } 的数，或 { $impossible }
verdict-expected-any-board = 读到 { $found }，应为整数、Undetermined 或 { $impossible }
verdict-expected-number = 读到 { $found }，应为 { $range } 的数
verdict-expected-any-number = 读到 { $found }，应为 ±{ $limit } 以内的整数
verdict-range =
    { $step ->
        [1] { $first } 到 { $last }
       *[other] { $first } 到 { $last }、间隔为 { $step }
    }
verdict-undetermined-for-one-solution = 输出了 Undetermined，但此题恰有一个解
verdict-undetermined-for-impossible = 输出了 Undetermined，但此题无解
verdict-wrong-count = 读到 { $found } 个数，应有 { $expected } 个
verdict-too-many-presses = 步数过多：输出了 { $printed }，但最少只需 { $fewest } 步
verdict-too-few-presses = 步数过少：输出了 { $printed }，但至少需要 { $fewest } 步
verdict-missed-presses = 输出了 { $word }，但 { $fewest } 步即可完成
verdict-missed-solution = 输出了 { $word }，但此题有解
verdict-presses-for-impossible = 输出了 { $printed }，但此题无解
verdict-presses-beyond-limit = 输出了 { $printed }，但此题需要 { $fewest } 步，超过 { $most } 步时应输出 { $word }
verdict-presses-on-impossible = 输出了按法，但此题无解
verdict-leaves-black = 这样按完后 { $cell } 是黑色（{ $piece }）
verdict-leaves-white = 这样按完后 { $cell } 是白色（{ $piece }）
verdict-piece = 第 { $row } 行第 { $column } 列最后是 { $symbol }
verdict-works-but-long = 这样按可以完成，但用了 { $count } 步，而 { $fewest } 步就够了
verdict-grid-not-first = 是一个最短解，但字典序不是最小：{ $cell } 可以是 0
verdict-other-words = 第 { $line } 行是 { $printed }，但评测系统要求 { $expected }
verdict-larger-solution = 是一个解，但字典序不是最小：{ $cell } 可以是 { $smallest }，而不是 { $printed }
verdict-moved-clue = 已知数被改动：{ $cell } 必须是 { $clue }，而不是 { $printed }
verdict-repeated = { $number } 同时出现在 { $first } 和 { $second }
verdict-wrong-sum = { $line }的和是 { $sum }，而不是 { $expected }
verdict-board-for-impossible = 此题无解，且在输出中，{ $flaw }
misprint-other-text = 第 { $line } 行是 { $printed }，严格的评测系统要求 { $expected }
misprint-missing-line-end = 第 { $line } 行在 { $expected } 之后还有内容，严格的评测系统要求换行
misprint-extra-line = 第 { $line } 行是多余的，严格的评测系统不接受
misprint-missing-line = 缺少第 { $line } 行，严格的评测系统要求 { $expected }
misprint-byte-order-mark = 输出以字节顺序标记开头，严格的评测系统不接受
misprint-utf-16 = 输出采用 UTF-16 编码，严格的评测系统不接受
misprint-control-z = 第 { $line } 行含有 Ctrl-Z，严格的评测系统不接受
problem-unexpected = 读到“{ $found }”，但 { $judge } 的输入在此处应为{ $expected }
problem-ends-early = 文本到此结束，但 { $judge } 的输入接下来应为{ $expected }
problem-expected-count = 棋盘个数（1 到 { $most }）
problem-expected-side = 棋盘边长（1 到 { $most }）
problem-expected-size = 行数和列数（各为 1 到 { $most }）
problem-expected-name = 棋盘的名字（一个词）
problem-expected-row = 一行 { $columns } 个棋子
problem-expected-piece = 符号 { $white } 或 { $black }
problem-expected-last-line = 一行“{ $word }”
problem-expected-end = 输入的结尾
remark-mixed-up-files = 这份输出像是题目文件。输入和输出可能弄反了。
remark-not-text = 输出不是文本：其中含有 NUL 字节。
remark-stray =
    { $count ->
        [1] 第 { $line } 行有不属于任何答案的多余输出：{ $text }
       *[other] 有 { $count } 行多余输出不属于任何答案，最早在第 { $line } 行：{ $text }
    }
remark-other-impossible-word = 如果你的评测系统要求无解时输出 { $word }，那么这些答案是正确的。
remark-left-over = 最后一个用例之后还有输出，从第 { $line } 行开始：{ $text }

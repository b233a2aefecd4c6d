### The Test mode in the window.

mode-test = 测试代码
action-test = 测试我的程序
action-run-test = 运行测试
purpose-program = 选择你的程序
name-failing-boards = 未通过的题目
status-copied-input = 已复制输入。
test-no-program = 尚未选择程序
test-pasted = 已粘贴 { $count } 行
test-language = 语言：{ $name }
test-paste = 粘贴
test-choose = 选择…
test-run = 运行
test-run-again = 重新运行
test-stop = 停止
test-which-problem = 它解的是哪道题？
test-own-rules = 当前的尺寸和规则
test-problem = { $title }，{ $judge }
test-problem-button = 问题：{ $name }
test-back = 问题和选项
test-options = 选项
test-summary-usual = 按评测系统的方式编译
test-summary-sanitized = 启用 Sanitizer
test-summary-strict = 严格比较
test-summary-any = 任意解均可
test-amount = 要测试的题目
test-time-limit = 时间限制
test-memory-limit = 内存限制
test-form = 输入形式
test-flags = 编译选项
test-flags-hint = 更多编译选项
test-sanitize = 对 C 和 C++ 启用 Sanitizer
test-amount-sample = { $count } 道题目
test-amount-every = 全部题目
test-amount-open = 已打开的棋盘
test-limit = 每次 { $time }
test-form-single = 每次一题
test-form-counted = 先读棋盘数
test-form-stream = 读到结束
test-judge-word = 无解时的输出
test-judge-any = 任意一个解都算正确
test-judge-strict = 严格比较空白和大小写
test-take-word = 改为要求 { $word }
test-drop = 拖入或粘贴 C、C++、Python、Java 或 Rust 程序。点击“运行”之前不会运行任何程序。
test-reads = 你的程序读入
test-must-print = 应当输出
test-press-run = 点击“运行”开始测试
test-no-sandbox = 这里没有沙箱。程序会以你的权限运行，请只测试你信任的代码。
test-passed = 测试过的题目全部通过
test-input = 输入
test-output = 你的程序输出
test-expected = 正确答案
test-errors = 标准错误输出
test-copy-input = 复制输入
test-own-presses = 你的步骤
test-right-presses = 正确的步骤
test-no-presses = 无解
test-board-spoken = 未通过的题目：{ $rows }
test-say-presses =
    { $count ->
        [0] 这是最简单的反例。它一开始就已完成。
       *[other] 这是最简单的反例。播放即可看到这 *{ $count } 步*。
    }
test-say-solution = 这是最简单的反例，以及它字典序最小的解。
test-say-undetermined = 符合这些已知数的方阵有很多，所以答案是 *Undetermined*。
test-say-impossible = 这是最简单的反例。它无解。
test-say-case = 导致出错的最简输入共有 { $count } 个棋盘，这是其中的*棋盘 { $number }*。
test-say-row = 这是所选一行中最简单的反例。
test-say-both = 选择*你的步骤*或*正确的步骤*，然后播放。
test-say-unfinished = 按你的程序走完 { $count } 步后，棋盘*仍未完成*。
test-title = 测试你的代码
test-purpose = 找出让它出错的最简单的题目。
test-how = 工作方式
test-how-program = 你的程序从标准输入读入题目并输出答案，与提交给评测系统时一样。
test-how-result = 程序会收到当前尺寸和规则下的各类题目，你会得到让它出错的最简单的一道。
test-running = 正在测试…
test-stopped = 已停止
test-stopped-after =
    { $count ->
        [0] 未测试任何题目。
       *[other] 已测试 { $count } 道题目。
    }
test-not-tested = 未测试
test-not-tested-text = 无法运行该程序。请解决问题后重新运行。
test-other-rules = 本次测试之后，尺寸或规则已更改。
test-other-judge = 本次测试之后，评测设置已更改。请点击“重新运行”。
test-found-shrinking = 它是在化简一个更大的反例时发现的，因此未计入表格。
test-simplest = 最简单的反例
test-row-failure = 反例：{ $kind }
test-show-simplest = 显示最简单的反例
test-table = 按正确答案分类
test-row-spoken = { $kind }：已测试 { $count } 道，{ $result }
test-fact-spoken = { $name }：{ $value }
test-slowest = 最慢的一次运行
test-memory = 内存峰值
test-line-ends = Windows 换行符
test-open-failing-uncounted = 打开出错的棋盘
test-open-failing = 打开这 { $count } 个出错的棋盘

### The results of testing a program.

tester-right = 正确
tester-wrong = 答案错误
tester-timeout = 超出时间限制
tester-crash = 运行错误
tester-output-limit = 超出输出限制
tester-memory-limit = 超出内存限制
tester-some-failed = 测试了 { $tried } 道题目，有 { $failed } 道未通过。
tester-gave-up = 测试了 { $tried } 道题目，有 { $failed } 道未通过。因 { $timeouts } 次运行超出时间或内存限制，测试提前结束。
tester-passed-all = 此尺寸的 { $tried } 道题目全部通过，没有题目能让它出错。
tester-passed-all-in-files = 此尺寸的 { $tried } 道题目全部通过，每个文件最多 { $longest } 道。更长的文件或不同的顺序仍可能让它出错。
tester-passed-every-kind = 通过了 { $tried } 道题目，涵盖每种类型。其他题目仍可能让它出错。
tester-passed-some-kinds =
    { $tried ->
        [1] 通过了 { $tried } 道题目。未测试其他类型的题目。
       *[other] 通过了 { $tried } 道题目。其中可能缺少某些类型。
    }
tester-passed-given = 通过了给定的 { $tried } 道题目。未测试其他题目。
tester-every-board = 测试过的题目全部未通过。
tester-every-solvable = 在测试过的题目中，有解的都未通过，其余都通过了。
tester-every-presses =
    { $count ->
        [0] 在测试过的题目中，一开始就已完成的都未通过，其余都通过了。
       *[other] 在测试过的题目中，需要 { $count } 步的都未通过，其余都通过了。
    }
tester-every-presses-from = 在测试过的题目中，需要 { $count } 步及以上的都未通过，其余都通过了。
tester-every-one-solution = 在测试过的题目中，有唯一解的都未通过，其余都通过了。
tester-every-many-solutions = 在测试过的题目中，有多个解的都未通过，其余都通过了。
tester-every-impossible = 在测试过的题目中，无解的都未通过，其余都通过了。
tester-only-presses =
    { $count ->
        [0] 只在一开始就已完成的题目上出错。
       *[other] 只在需要 { $count } 步的题目上出错。
    }
tester-only-presses-from = 只在需要 { $count } 步及以上的题目上出错。
tester-only-one-solution = 只在有唯一解的题目上出错。
tester-only-many-solutions = 只在有多个解的题目上出错。
tester-only-impossible = 只在无解的题目上出错。
tester-only-black-nearer = 只在变成全黑比变成全白步数更少时出错。
tester-only-white-nearer = 只在变成全白比变成全黑步数更少时出错。
tester-only-after-another = 这些题目单独运行时正确，跟在其他用例之后就出错。请检查用例之间是否有数据没有重置，或程序是否在第一个用例之后就结束了。
tester-only-together = 这些题目单独运行时正确，与其他用例放在同一个文件中就出错。
tester-prints-nothing = 程序没有任何输出。常见原因：读取的是 in.txt 之类的文件而不是标准输入；输出到了文件；陷入死循环；在等待按键或更多输入；或者要求另一种输入形式，例如题目之前先给出用例数。
tester-prints-the-same = 程序对每道题目的输出都相同，可能没有读取输入。它应当读取标准输入，而不是文件或写在代码里的棋盘。
tester-kind-presses-from = { $count } 步及以上
tester-kind-one-solution = 唯一解
tester-kind-many-solutions = 多个解
tester-kind-impossible = 无解
tester-row-untried = 未测试
tester-row-right = 正确
tester-row-all-wrong = 全错
tester-row-some-wrong = 错 { $count } 道
tester-seconds = { $count } 秒
tester-milliseconds = { $count } 毫秒
tester-mebibytes = { $count } MiB
tester-memory-unmeasured = 太少，无法测量
tester-line-ends-untried = 未测试
tester-line-ends-same = 答案相同
tester-line-ends-differ = 未通过
tester-line-ends-notice = 有些题目只在使用 Windows 换行符（CRLF）时出错，而部分评测系统会使用这种换行符。读入时请跳过空白字符，不要按字符个数读取。
tester-replaced-symbols = 使用文件自己的符号时，程序出错的题目更多，所以这里是使用 b 和 w 的结果。
tester-likely-problem = 这些棋盘很像 { $name } 的，而那道题有自己的输入输出格式。如果程序是为它编写的，请按那道题来测试。
tester-other-language = 程序无法按 { $stated } 编译，已按 { $used } 编译。
tester-older-standard = 程序无法按 { $usual } 编译，已像旧编译器那样按 { $used } 编译。较新的评测系统可能不接受它。
tester-flags-unused = 此程序无需编译，因此未使用编译选项。
tester-not-sanitized = 未启用 Sanitizer，它只适用于 C 或 C++ 源文件。
tester-compiling = 正在编译
tester-choosing = 正在挑选题目
tester-running = 已测试 { $tried } / { $total }，未通过 { $failed }
tester-shrinking = 正在寻找更简单的反例
tester-trying-line-ends = 正在测试 Windows 换行符
tester-wrong-case = 用例 { $case }：{ $reason }。
tester-ended-status = 程序以退出码 { $status } 结束。
tester-ended-access-violation = 程序崩溃，退出码为 { $status }，常见于下标越界或指针无效。
tester-ended-illegal-instruction = 程序崩溃，退出码为 { $status }。在 C++ 中，可能是某个函数缺少 return 语句。
tester-ended-division = 程序崩溃，退出码为 { $status }，常见于除以零。
tester-ended-stack-overflow = 程序崩溃，退出码为 { $status }，常见于递归过深或局部数组过大。
tester-ended-abort = 程序崩溃，退出码为 { $status }，常见于断言失败或异常未被捕获。
tester-ended-signal = 程序被信号 { $signal } 终止。
tester-ended-sigill = 程序被信号 4（SIGILL）终止。在 C++ 中，可能是某个函数缺少 return 语句。
tester-ended-sigabrt = 程序被信号 6（SIGABRT）终止，常见于断言失败或异常未被捕获。
tester-ended-sigfpe = 程序被信号 8（SIGFPE）终止，常见于除以零。
tester-ended-sigsegv = 程序被信号 11（SIGSEGV）终止，常见于下标越界、指针无效或递归过深。
tester-ended-time = 程序在 { $limit }后仍在运行。
tester-ended-output = 程序的输出超过了 { $bytes } 字节。
tester-ended-memory = 程序使用的内存超过了 { $limit }。搜索可能在反复访问相同的棋盘。
tester-ended-sanitizer = Sanitizer 发现了错误，报告见标准错误输出。
tester-warnings-heading = 编译器的警告可能说明了原因
tester-nothing = （无）
tester-more-lines = …还有 { $count } 行
tester-stopped = 测试已停止。
tester-too-many-for-all = 只有不超过 { $cells } 个格子的翻转棋才能测试全部题目。
tester-other-problems-boards = 这些棋盘的大小或规则不会出现在此题的评测数据中。
tester-no-boards = 没有可测试的题目。
tester-unreadable = 无法读取 { $name }：{ $reason }。
tester-unknown-file = { $name } 既不是可执行文件，也不是源文件（{ $extensions }）。
tester-no-compiler = 未找到适用于此文件的编译器或解释器。请安装以下任意一个，并将其加入 PATH：{ $names }。
tester-not-compiled = { $name } 编译错误：
tester-typographic-quote = 第 { $line } 行有弯引号 { $text }，常见于从网页复制的代码。请全部改为英文直引号。
tester-html-entity = 第 { $line } 行有 HTML 实体 { $text }，常见于从网页复制的代码。请改为它们所代表的引号或符号。
tester-unusual-space = 第 { $line } 行有不换行空格或其他特殊空格，常见于从网页复制的代码。请全部改为普通空格。
tester-utf-16 = 文件采用 UTF-16 编码，编译器无法读取。请另存为 UTF-8。
tester-compiler-timed-out = { $name } 在 { $limit }后仍未编译完。
tester-not-started = 无法启动 { $name }：{ $reason }。
tester-system = 无法运行程序：{ $reason }。

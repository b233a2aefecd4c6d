### What the window says about files, work and failures.

message-not-opened = 未能打开“{ $name }”
message-read-with-notes = 已读取“{ $name }”，请留意以下说明
message-only-bits =
    { $goal ->
        [white] 内容只有 0 和 1，因此按翻转棋读取。1 表示黑色或灯亮，目标是全 0。
        [black] 内容只有 0 和 1，因此按翻转棋读取。1 表示黑色或灯亮，目标是全 1。
       *[either] 内容只有 0 和 1，因此按翻转棋读取。1 表示黑色或灯亮，目标是全 0 或全 1。
    }
message-goal-matters =
    { $goal ->
        [black] 变成任一颜色都算完成。如果只有全黑才算，答案可能不同。
       *[white] 变成任一颜色都算完成。如果只有全白（全灭）才算，答案可能不同。
    }
message-mark-title = 已将 { $mark } 读作未填的格子
message-mark-text = 如果这里的 { $mark } 是一个数，请用 _ 表示未填，然后重新打开。
remedy-swap-colours = 交换颜色
remedy-diagonals = 计算对角线
remedy-refrigerator-question = 这是 POJ 2965 的冰箱把手吗？
remedy-refrigerator = 使用该题规则
remedy-goal =
    { $goal ->
        [black] 全黑
       *[white] 全白
    }
message-not-written = 未能写入 { $name }
message-write-changed-nothing = { $reason }{ $path } 没有任何改动。
message-too-large = 文件将超过 { $mebibytes } MiB，保存后无法再打开。未做任何更改。
message-not-a-text-name = 答案是纯文本，但这个文件名表示其他类型的文件。请使用以 .out 或 .txt 结尾的文件名。
message-changed = { $name } 已被修改
message-changed-text = 它原有的题目保留在“{ $tab }”标签页中；如果你打开其他内容，可在“文件 > 找回”中找到。“重新加载”会再次读取该文件。
message-in-bring-back = 它原有的棋盘在“{ $tab }”标签页的“文件 > 找回”中。
message-gone = { $name } 已不存在
message-gone-text = 它的题目保留在“{ $tab }”标签页中，在那里点“保存”可重新写入该文件。如果你打开其他内容，它们会移到“文件 > 找回”中。
message-no-puzzle = 未能生成题目
message-kept-full = “找回”已满
message-kept-full-text = 它最多保留 { $entries } 项或 { $cases } 个棋盘，因此丢弃了 { $count } 项：{ $names }。
message-other-window = 已保留未保存的内容
message-other-window-text = 另一个窗口关闭时有未保存的更改，可在“文件 > 找回”中找到。
message-other-window-file = { $name } 已被修改或已不存在
message-other-window-file-text = 另一个窗口曾打开它。它原有的题目可在“文件 > 找回”中找到。
message-set-aside = 已将保存的状态另行存放
message-state-newer = 它来自更新版本的 Quadrille（格式 { $format }），已保留为 { $path }。
message-state-damaged = 它已损坏（{ $detail }），已保留为 { $path }。
message-state-incomplete = 其中部分题目无法读取。它已保留为 { $path }。
message-state-boards-not-read = 其中部分题目无法读取（{ $reason }）。它已保留为 { $path }。
message-not-restored = 未能恢复“{ $name }”
message-not-restored-text = 存放其题目的文件已不在 { $path }。
message-state-not-read = 未能恢复你之前的工作
message-state-not-read-text = { $path }：{ $reason }。该文件保持原样。
message-state-not-kept = 你的工作无法保留到下次启动
message-state-not-kept-text = 无法使用 { $path }：{ $reason }。Quadrille 会继续尝试，但请在关闭前保存题目。
message-state-slow = 未能及时保留你的工作
message-state-slow-text = 磁盘没有响应。Quadrille 会继续尝试，但请在关闭前保存题目。
message-worker-failed = 一项后台任务失败了
message-worker-not-started = 系统未能启动它：{ $reason }。你的题目没有改动。
message-worker-crashed = 这是 Quadrille 自身的故障。你的题目没有改动。
message-worker-crashed-with = 这是 Quadrille 自身的故障（{ $detail }）。你的题目没有改动。
status-saved = 已保存 { $name }。
status-exported = 已将 { $count } 个答案导出到 { $name }。
status-asks-changed = 磁盘上的 { $name } 已被修改，因此保存时需要指定文件名。
status-asks-unclean = { $name } 有自己的排版，因此保存时需要指定文件名。
status-copied-board = 已复制题目。
status-copied-answer = 已复制答案。
status-cancelled = 已取消。
work-reading = 正在读取 { $name }…
work-saving = 正在保存…
work-exporting = 正在导出 { $name }…
work-checking = 正在检查…
work-generating = 正在生成题目…
work-solving = 正在求解 { $count } 个棋盘…
work-other = 正在处理…
work-progress = { $done } / { $total } · { $work }
loss-unsaved-work = 你的工作无法保留到下次启动，未保存的内容将会丢失。
loss-unfinished-write = 保存或导出尚未完成，文件可能不会写入。
misfit-title = 未做任何更改
misfit-press = 在这种翻转规则下，{ $size } 棋盘的解太多，无法逐一比较：有一百多万种按法不会改变棋盘。请选择其他尺寸或翻转规则。
misfit-no-pieces = 这样就只剩空位了。棋盘上至少要有一个棋子。
misfit-numbering = { $size } 方阵无法使用 { $numbers }。范围内的数必须与格子一样多，且在 ±9,999 以内；所有棋盘共用同一范围。

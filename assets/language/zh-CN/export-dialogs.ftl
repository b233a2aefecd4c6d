### The dialogs for a picture and a worksheet, and their messages.

action-export-picture = 导出图片…
action-copy-picture = 复制为图片
action-worksheet = 练习纸…
purpose-picture = 保存图片
purpose-worksheet = 保存练习纸
dialog-files-of-kind = { $kind } 文件

export-title = 标题
export-title-hint = 选填
export-preview = 预览
export-drawing = 正在绘制…

export-heading = 导出图片
export-motif = 内容
export-as-shown = 当前画面
export-board = 题目
export-solution = 解
export-strip = 每一步
export-proof = 证明
export-format = 格式
export-gif = GIF 动图
export-screenshot-note = 图片与窗口中一样大。想要更清晰，请先切换到全屏。
export-format-note =
    { $format ->
       *[png] 清晰度足够用于幻灯片，在哪里都能打开。
        [svg] 任意缩放都清晰，文字可以选中。
        [gif] 循环播放解题过程。
    }
export-save = 保存…

worksheet-heading = 练习纸
worksheet-new = 新题目
worksheet-open = 已打开的 { $count } 个棋盘
worksheet-kind = 题型
worksheet-no-diagonals = 不计对角线
worksheet-size = 大小
worksheet-numbers = 用数
worksheet-usual-numbers = 1 到 { $last }
worksheet-ranges = 每题不同
worksheet-any-numbers = 任意整数
worksheet-open-numbers = 同当前题目
worksheet-keep-impossible = 保留无解的棋盘
worksheet-left-out = 已略去 { $count } 个无解的棋盘。
worksheet-per-page = 每页最多
worksheet-fill-pages = 自动
worksheet-paper = 纸张
worksheet-with-sum = 给出公共和
worksheet-with-levels = 印出难度
worksheet-level = 难度
worksheet-mixed = 混合
worksheet-shuffle = 换一批
worksheet-letter = 美式信纸
worksheet-with-key = 另页附上参考答案
worksheet-first-page = 第 1 页，共 { $count } 页
worksheet-save = 保存为 PDF…

message-not-exported = 未导出任何内容
message-needs-ending = 请输入完整的文件名，以 .{ $ending } 结尾。
status-wrote = 已保存 { $name }。
status-copied-picture = 已复制图片。
work-drawing = 正在绘制…

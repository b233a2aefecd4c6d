### The choice of language, and what each language does in its own way.

menu-language = 语言 (Language)
language-system = 跟随系统
language-english = English
language-chinese = 简体中文
language-chinese-without-font = 简体中文（缺少字体）
message-no-chinese-font = 没有能显示中文的字体
message-no-chinese-font-text = 窗口将继续使用英文。请安装中文字体（如 Debian 和 Ubuntu 的 fonts-noto-cjk），然后重新启动 Quadrille。

list-comma = 、
list-and = { $others } 和 { $last }
sentence-gap = { "" }
sentence-of-clause = { $clause }。

system-error =
    { $kind ->
        [NotFound] 没有这个文件或文件夹
        [PermissionDenied] 没有权限
        [AlreadyExists] 文件已存在
        [NotADirectory] 路径中有一项不是文件夹
        [IsADirectory] 这是一个文件夹
        [ReadOnlyFilesystem] 磁盘是只读的
        [StorageFull] 磁盘空间不足
        [QuotaExceeded] 超出了磁盘配额
        [FileTooLarge] 文件太大
        [InvalidFilename] 文件名无效或太长
        [ResourceBusy] 设备或文件正被占用
        [ExecutableFileBusy] 程序文件正被占用
        [OutOfMemory] 内存不足
        [TimedOut] 操作超时
       *[other] { $words }
    }

### Why a file could not be read or written.

file-missing = 无法读取：没有这个文件或目录
file-is-folder = 这是文件夹，而不是文件
file-too-large = 文本超过了 { $mebibytes } MiB 的上限
file-unreadable = 无法读取：{ $reason }
file-read-only = 文件是只读的
file-special = 这不是普通文件

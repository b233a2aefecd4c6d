### Why a file could not be read or written.
### Each is a clause that follows the file's name. $reason is in the operating system's words.

file-missing = cannot be read: no such file or directory
file-is-folder = found a folder, expected a file
file-too-large = the text is larger than the limit of { $mebibytes } MiB
file-unreadable = cannot be read: { $reason }
file-read-only = the file is read-only
file-special = it is not an ordinary file

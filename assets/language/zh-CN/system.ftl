### Where the window meets the system.

window-title = { $name } - Quadrille
window-title-unsaved = { $name }（未保存）- Quadrille

dropped-several = 拖入了 { $count } 个文件
dropped-first-read = 只读取了第一个：{ $name }。

dialog-blocks-window = 请先在对话框中选择文件或取消，然后继续。
dialog-all-files = 所有文件
dialog-puzzle-files = 题目和输出文件

window-warning = quadrille: { $warning }
window-ignores-signals = 无法监听信号，程序可能在保存你最后的修改之前就被信号终止：{ $detail }
window-ignores-theme = 无法跟随桌面主题，因此“跟随系统”会使用浅色：{ $detail }
window-stuck = 窗口未能及时关闭，你最后的修改可能没有保存。
window-had-to-close = 窗口被迫关闭：{ $detail }
window-not-opened = 无法打开窗口：{ $detail }
window-no-display = 没有可用来打开窗口的显示服务。
window-display-silent = DISPLAY 或 WAYLAND_DISPLAY 指定的显示服务没有响应。
window-needs-library =
    窗口需要 { $library }，但它缺失或无法使用。
    在 Debian 或 Ubuntu 上请运行：apt install { $packages }
window-needs-unknown-library =
    窗口所需的某个系统库缺失或无法使用。
    在 Debian 或 Ubuntu 上请运行：apt install { $packages }
window-needs-opengl =
    窗口需要支持 OpenGL 2 或更高版本的显卡驱动，但没有找到可用的驱动。
    请安装显卡驱动；在虚拟机中，请开启 3D 加速。
    没有显卡时可以用 Mesa 绘图。在 Debian 或 Ubuntu 上，对应的软件包是 libgl1 和 libgl1-mesa-dri。
window-use-command = 没有窗口时，可以用 `quadrille solve FILE` 输出答案。

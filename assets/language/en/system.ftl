### Where the window meets the system.

window-title = { $name } - Quadrille
window-title-unsaved = { $name } (unsaved) - Quadrille

## Dropped files

dropped-several =
    { $count ->
        [one] 1 file was dropped
       *[other] { $count } files were dropped
    }
dropped-first-read = Only the first was read: { $name }.

## The file dialog

dialog-blocks-window = Choose a file in the dialog, or cancel it, to go on.
dialog-all-files = All files
dialog-puzzle-files = Puzzles and outputs

## On standard error

window-warning = quadrille: { $warning }
window-ignores-signals = signals cannot be watched, so one may end the program before your last change is kept: { $detail }
window-ignores-theme = the desktop's theme cannot be followed, so System theme is light: { $detail }
window-stuck = the window did not close in time, so your last changes may not have been kept.
window-had-to-close = the window had to close: { $detail }
window-not-opened = the window could not be opened: { $detail }
window-no-display = there is no display to open the window on.
window-display-silent = the display named by DISPLAY or WAYLAND_DISPLAY does not answer.
window-needs-library =
    the window needs { $library }, which is missing or unusable.
    On Debian or Ubuntu: apt install { $packages }
window-needs-unknown-library =
    the window needs a system library that is missing or unusable.
    On Debian or Ubuntu: apt install { $packages }
window-needs-opengl =
    the window needs a graphics driver with OpenGL 2 or later, and none could be used.
    Install your graphics card's driver, or turn on 3D acceleration in a virtual machine.
    Mesa draws without a card. On Debian or Ubuntu, it is libgl1 and libgl1-mesa-dri.
window-use-command = Without a window, `quadrille solve FILE` prints the answers.

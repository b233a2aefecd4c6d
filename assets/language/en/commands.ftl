### What the commands say.

no-window-in-build = this build has no window. Use a command: see quadrille --help

//! The `quadrille` program: a window, or a command.

fn main() -> std::process::ExitCode {
    quadrille::run()
}

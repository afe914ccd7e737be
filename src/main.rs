//! The `minetape` program.

fn main() -> std::process::ExitCode {
    minetape::run(std::env::args_os())
}

//! The `undercoil` program.

fn main() -> std::process::ExitCode {
    undercoil::main()
}

//! The `hus` program.

fn main() -> std::process::ExitCode {
    hus::main()
}

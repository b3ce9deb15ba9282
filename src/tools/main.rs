//! The maintainers' program, which remakes what is in `assets/`.

fn main() -> anyhow::Result<()> {
    hus::tools::main()
}

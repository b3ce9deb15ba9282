//! `hus-tools`, the maintainers' program, which regenerates the crates' assets and the manual's
//! tables.

fn main() -> anyhow::Result<()> {
    hus::tools::main()
}

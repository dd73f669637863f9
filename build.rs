//! `include_dir!` cannot tell Cargo about new files, so the built-in folders are named here.

fn main() {
    for folder in ["levels", "loot", "data"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}

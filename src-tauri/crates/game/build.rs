//! `include_dir!` doesn't notice new files by itself.

fn main() {
    println!("cargo::rerun-if-changed=../../../levels/campaign/levels");
    println!("cargo::rerun-if-changed=../../../levels/campaign/starters");
    println!("cargo::rerun-if-changed=../../../levels/campaign/solutions");
}

//! Compiles the kernels to PTX, so that they can never be older than the core.

use std::env;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;

const TARGET: &str = "nvptx64-nvidia-cuda";
const FLAGS: [&str; 3] = [
    "-Ctarget-cpu=sm_80",
    // Short copies become single moves, and not loops over bytes.
    "-Cllvm-args=-mem-intrinsic-expand-size=128",
    // An array stays in registers only if every loop over it is unrolled.
    "-Cllvm-args=-unroll-threshold=2000",
];
/// Names another toolchain's folder, for a machine whose own has no rust-src.
const TOOLCHAIN: &str = "ARSIS_KERNEL_TOOLCHAIN";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_CUDA").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-env-changed={TOOLCHAIN}");
    for source in ["kernels", "../core", "../gradient", "../Cargo.toml", "../Cargo.lock"] {
        println!("cargo::rerun-if-changed={source}");
    }
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    let ptx = folder.join("kernels.ptx");
    let tool = |name: &str| match env::var_os(TOOLCHAIN) {
        Some(toolchain) => Ok(Path::new(&toolchain).join("bin").join(name).into_os_string()),
        None => env::var_os(name.to_uppercase()).ok_or("run this through cargo"),
    };
    let status = Command::new(tool("cargo")?)
        .args(["rustc", "--package=arsis-kernels", "--profile=kernels", "--crate-type=staticlib"])
        .args(["-Zbuild-std=core", "--target", TARGET, "--target-dir"])
        .arg(folder.join("target"))
        .args(["--", &format!("--emit=asm={}", ptx.display())])
        .env("RUSTC", tool("rustc")?)
        .env("RUSTC_BOOTSTRAP", "1")
        .env("CARGO_ENCODED_RUSTFLAGS", FLAGS.join("\x1f"))
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    if !status.success() {
        return Err("the kernels did not build; they need `rustup component add rust-src`".into());
    }
    Ok(())
}

//! Compiles the half of the `c_abi` target that is written in C, against the real header.

fn main() {
    println!("cargo::rerun-if-changed=fuzz_targets/c_abi.c");
    println!("cargo::rerun-if-changed=../include");
    cc::Build::new()
        .file("fuzz_targets/c_abi.c")
        .includes(["../include", "../tests/c"])
        .warnings_into_errors(true)
        .cargo_metadata(false)
        .compile("c_abi");
    println!("cargo::rustc-link-search={}", std::env::var("OUT_DIR").unwrap());
}

# The wheel is built with each model, installed outside the checkout, type-checked and tested.
cargo build -q --locked --release
export CARGO_TARGET_DIR=$build/python
# An optimised wheel takes minutes longer, and only the step `speed` needs one.
if [[ " $* " == *" speed "* ]]; then profile=release; else profile=dev; fi
cd bindings/python

# Usage: install_wheel MODEL [CARGO-OPTION...]. Clippy is the compiler, which spares it a build of its own.
install_wheel() {
    rm -rf "$build/wheels"
    RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings \
        maturin build -q --profile $profile --compression-method stored --out "$build/wheels" "${@:2}"
    pip install -q --disable-pip-version-check --force-reinstall "$build"/wheels/arsis-*-abi3-*.whl
    python tests/built_in_model.py "$1"
}
if [ $profile = dev ]; then
    install_wheel none --no-default-features
    install_wheel small --features embedded-small-model
fi
install_wheel full
mypy --cache-dir "$build/mypy" python
pytest -q -n 2 -p no:cacheprovider tests

cd "$outside"
python -m mypy.stubtest arsis._native
example "$root/bindings/python/README.md" python >example.py
prints_as_told "$root/bindings/python/README.md" python example.py

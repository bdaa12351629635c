# The wheel is built, installed outside the checkout, linted, type-checked and tested.
need_python_tools maturin==1.17.3 ruff==0.17.8 mypy==2.5.0 pytest==9.2.0
export CARGO_TARGET_DIR=$build/python PYTHONDONTWRITEBYTECODE=1
cd bindings/python
cargo fmt --check
cargo clippy -q --release --no-deps -- -D warnings
ruff check -q --no-cache --config pyproject.toml . ../../tests
ruff format -q --no-cache --config pyproject.toml --check . ../../benches/interfaces
mypy --cache-dir "$build/mypy" python

rm -rf "$build/wheels"
maturin build -q --release --out "$build/wheels"
pip install -q --disable-pip-version-check --force-reinstall "$build"/wheels/arsis-*-abi3-*.whl
pytest -q -p no:cacheprovider tests

cd "$outside"
python -m mypy.stubtest arsis._native
example "$root/bindings/python/README.md" python >example.py
prints_as_told "$root/bindings/python/README.md" python example.py

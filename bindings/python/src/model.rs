//! The model that is built in, and those of a user.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::invalid;

// The file is linked here and not by the core, so that another choice rebuilds only this crate.
#[cfg(feature = "embedded-small-model")]
pub static BUILT_IN: Option<(&str, &[u8])> =
    Some(("small", include_bytes!("../../../core/models/greek-small.arsis")));
#[cfg(all(feature = "embedded-model", not(feature = "embedded-small-model")))]
pub static BUILT_IN: Option<(&str, &[u8])> =
    Some(("full", include_bytes!("../../../core/models/greek.arsis")));
#[cfg(not(any(feature = "embedded-model", feature = "embedded-small-model")))]
pub static BUILT_IN: Option<(&str, &[u8])> = None;

/// The bytes of a model file whose checksum is right.
#[pyclass(frozen)]
pub struct Model(PyBackedBytes);

#[pymethods]
impl Model {
    #[new]
    fn new(file: PyBackedBytes) -> PyResult<Self> {
        arsis_core::Model::from_bytes(&file).map_err(invalid)?;
        Ok(Self(file))
    }
}

/// The given model, or else the built-in one.
pub fn opened(model: &Option<Py<Model>>) -> PyResult<arsis_core::Model<'_>> {
    let file = model.as_ref().map(|it| &*it.get().0).or(BUILT_IN.map(|(_, file)| file));
    let missing = || invalid("this wheel was built with no model: name a file with `model=`");
    arsis_core::Model::from_trusted_bytes(file.ok_or_else(missing)?).map_err(invalid)
}

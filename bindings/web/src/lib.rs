//! The WebAssembly half of the npm package. `lib/instance.js` writes a request into memory, has it
//! answered, and reads the reply. What users see is written in JavaScript.
//!
//! It is built twice: as the engine, which has only the core, and as the module with the readers of
//! documents, the analysis of verses and the detection of languages.

#[cfg(feature = "documents")]
mod documents;
#[cfg(not(feature = "documents"))]
mod engine;
mod records;
mod reply;
mod request;
mod settings;

use std::cell::RefCell;

#[cfg(feature = "documents")]
use documents::State;
#[cfg(not(feature = "documents"))]
use engine::State;
use reply::{Reply, Result};
use request::{File, Request};
use settings::Settings;

/// All that a module keeps between calls.
#[derive(Default)]
struct Instance {
    units: Vec<u16>,
    files: Vec<File>,
    reply: Reply,
    settings: Settings,
    state: State,
}

thread_local! {
    static INSTANCE: RefCell<Box<Instance>> = RefCell::default();
}

impl Instance {
    fn answer(&mut self) -> Result {
        let Self { units, files, reply, settings, state } = self;
        let request = &mut Request::new(units, std::mem::take(files));
        match &*request.string() {
            "load" => settings.load(request),
            "configure" => settings.configure(request),
            call => state.answer(call, settings, request, reply),
        }
    }
}

#[allow(unsafe_code, reason = "only the names of the exports")]
mod exports {
    use super::{File, INSTANCE, Reply};

    /// Makes room for the next request.
    #[unsafe(no_mangle)]
    extern "C" fn request(units: usize) -> *mut u16 {
        INSTANCE.with_borrow_mut(|it| {
            it.units.resize(units, 0);
            it.units.as_mut_ptr()
        })
    }

    /// Makes room for a file that goes with it.
    #[unsafe(no_mangle)]
    extern "C" fn file(bytes: usize) -> *mut u8 {
        INSTANCE.with_borrow_mut(|it| {
            let mut file = File::new(bytes);
            let start = file.bytes_mut().as_mut_ptr();
            it.files.push(file);
            start
        })
    }

    /// Answers the request, and tells where the reply is.
    #[unsafe(no_mangle)]
    extern "C" fn answer() -> *const usize {
        INSTANCE.with_borrow_mut(|it| {
            it.reply.clear();
            let failure = it.answer().err();
            Reply::finish(&mut it.reply, failure)
        })
    }
}

//! N-gram models of letters and words.

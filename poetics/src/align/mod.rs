//! The versions of a poem, aligned line by line.

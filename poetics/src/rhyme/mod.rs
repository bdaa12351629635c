//! Rhyme, found from poems alone.

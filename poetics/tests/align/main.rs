//! The aligners, on short passages.

mod default;
mod hash;
mod judgements;
mod passages;
mod synopsis;
mod white_box;

//! Books and PDF pictures, judged by the bytes that a printer would get.
#![cfg(feature = "pdf")]

mod contents;
mod print;
mod reader;
mod rules;
mod special;
mod support;
mod words;

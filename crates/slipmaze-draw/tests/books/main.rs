//! Books and PDF pictures, judged by the bytes that a printer would get.
#![cfg(feature = "pdf")]

mod contents;
mod cover;
mod grades;
mod icons;
mod preview;
mod print;
mod reader;
mod rules;
mod shapes;
mod special;
mod support;
mod words;

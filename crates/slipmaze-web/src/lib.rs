//! WebAssembly bindings for the slipmaze web page.

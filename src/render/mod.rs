//! Puts the drawing and the layout on the GPU, and asks for frames only while something moves.

pub mod mesh;
pub mod paint;
#[cfg(not(target_arch = "wasm32"))]
pub mod recovery;
pub mod wake;

//! The site's second module, loaded on demand into a worker: reading tables and making exports.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::choice::Choice;
use crate::data::table;
use crate::modes;
use crate::views::action::Format;

/// Takes a `Request` as JSON, and gives a `Reading` as JSON.
#[wasm_bindgen]
pub fn read_table(bytes: &[u8], request: &str) -> String {
    serde_json::to_string(&table::read(bytes, &serde_json::from_str(request).unwrap_or_default())).unwrap_or_default()
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    table::decode(bytes)
}

/// Throws a `Message` as JSON.
#[wasm_bindgen]
pub fn render(extension: &str, address: &str) -> Result<Vec<u8>, String> {
    let format = Format::named(extension).unwrap_or_default();
    super::render(format, modes::open_at(address)).map_err(|cause| serde_json::to_string(&cause).unwrap_or_default())
}

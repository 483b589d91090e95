//! Lists the files in `assets/text`, so that adding a language is adding one file.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/text");
    let mut codes = Vec::new();
    for entry in fs::read_dir("assets/text")? {
        codes.extend(entry?.file_name().to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let include = |code| format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/text/{code}.ftl"))"#);
    let sources: Vec<String> = codes.iter().map(include).collect();
    let list = format!("const CODES: &[&str] = &{codes:?};\nconst SOURCES: &[&str] = &[{}];\n", sources.join(", "));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), list)?)
}

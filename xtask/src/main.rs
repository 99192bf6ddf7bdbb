//! `xtask WASM DIR` writes the JavaScript bindings of a module. Built from the same lock file as the
//! library, it always matches the library's version of wasm-bindgen.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, wasm, out] = &arguments[..] else { return Err("usage: xtask WASM DIR".into()) };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out)?;
    Ok(())
}

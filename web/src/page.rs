//! What the scripts in `page/` do for the game.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn millis_since_loading() -> f64;

    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    pub fn millis_since_1970() -> f64;

    #[wasm_bindgen(js_namespace = Math)]
    pub fn random() -> f64;
}

#[wasm_bindgen(raw_module = "./canvas.js")]
extern "C" {
    /// The colours are `0xRRGGBB`.
    #[wasm_bindgen(js_name = drawCell)]
    #[allow(
        clippy::too_many_arguments,
        reason = "a struct would be an object for each cell"
    )]
    pub fn draw_cell(
        column: u16,
        row: u16,
        width: u16,
        symbol: &str,
        ink: u32,
        paper: u32,
        is_bold: bool,
        is_underlined: bool,
    );
}

#[wasm_bindgen(raw_module = "./store.js")]
extern "C" {
    pub fn get(key: &str) -> Option<String>;

    /// Gives the name of the exception, if there is one.
    pub fn set(key: &str, value: &str) -> Option<String>;

    pub fn remove(key: &str);

    #[wasm_bindgen(js_name = keysFrom)]
    pub fn keys_from(prefix: &str) -> Vec<String>;

    /// The name by which other tabs know this one.
    #[wasm_bindgen(js_name = thisTab)]
    pub fn this_tab() -> String;
}

#[wasm_bindgen(raw_module = "./background.js")]
extern "C" {
    /// It takes the place of any earlier call. With `None`, the game sleeps.
    #[wasm_bindgen(js_name = wakeIn)]
    pub fn wake_in(millis: Option<f64>);

    #[wasm_bindgen(js_name = startSearch)]
    pub fn start_search(search: u32);

    #[wasm_bindgen(js_name = stopSearch)]
    pub fn stop_search(search: u32);
}

#[wasm_bindgen(raw_module = "./outside.js")]
extern "C" {
    /// Without its fragment.
    pub fn address() -> String;

    #[wasm_bindgen(js_name = forgetLink)]
    pub fn forget_link();

    pub fn copy(text: &str);

    pub fn download(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = askForFiles)]
    pub fn ask_for_files();

    #[wasm_bindgen(js_name = reportPanic)]
    pub fn report_panic(message: &str);
}

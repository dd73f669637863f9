//! Undercoil in a browser: a `Host`, and the functions that the scripts in `page/` call.

mod display;
mod host;
mod jobs;
mod keys;
mod page;
mod record;
mod storage;
mod window;

use std::cell::RefCell;

use ratatui::layout::{Position, Size};
use undercoil::embedding::{GivenFile, Input, Mouse};
use wasm_bindgen::prelude::wasm_bindgen;

use host::HOST;
use window::Window;

thread_local! {
    static WINDOW: RefCell<Window> = RefCell::new(Window::new());
}

/// What the mouse or a finger did.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Pointer {
    Hover,
    Click,
    Drag,
    Release,
    WheelUp,
    WheelDown,
}

/// Files that have come together.
#[wasm_bindgen]
#[derive(Default)]
pub struct Parcel(Vec<GivenFile>);

#[wasm_bindgen]
impl Parcel {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.0.push(GivenFile { name, bytes });
    }
}

/// Makes a change, and then draws and saves what comes of it.
fn change(make: impl FnOnce(&mut Window)) {
    WINDOW.with_borrow_mut(|window| {
        make(window);
        window.settle();
    });
}

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| page::report_panic(&panic.to_string())));
}

/// Draws every cell afresh. Nothing is drawn until it is first called.
#[wasm_bindgen]
pub fn resize(columns: u16, rows: u16) {
    change(|window| window.resize(Size::new(columns, rows)));
}

/// `name` is a `KeyboardEvent.key`. Gives whether the game took it, so that the browser should not.
#[wasm_bindgen]
pub fn press(name: &str, with_control: bool) -> bool {
    let key = WINDOW.with_borrow_mut(|window| keys::key(name, with_control, &mut window.ui));
    if let Some(key) = key {
        change(|window| window.tell(Input::Key(key)));
    }
    key.is_some()
}

/// `name` is the `value` of one of the buttons under the screen.
#[wasm_bindgen(js_name = pressButton)]
pub fn press_button(name: &str) {
    change(|window| {
        if let Some(key) = keys::button(name, &mut window.ui) {
            window.tell(Input::Key(key));
        }
    });
}

#[wasm_bindgen]
pub fn point(pointer: Pointer, column: u16, row: u16) {
    let mouse = match pointer {
        Pointer::Hover => Mouse::Hover,
        Pointer::Click => Mouse::Click,
        Pointer::Drag => Mouse::Drag,
        Pointer::Release => Mouse::Release,
        Pointer::WheelUp => Mouse::WheelUp,
        Pointer::WheelDown => Mouse::WheelDown,
    };
    change(|window| window.tell(Input::Mouse(mouse, Position::new(column, row))));
}

#[wasm_bindgen]
pub fn paste(text: String) {
    change(|window| window.tell(Input::Paste(text)));
}

#[wasm_bindgen(js_name = openLink)]
pub fn open_link(link: &str) {
    change(|window| window.open_link(link));
}

#[wasm_bindgen(js_name = showTitle)]
pub fn show_title() {
    change(|window| window.ui.show_title());
}

#[wasm_bindgen(js_name = openFiles)]
pub fn open_files(parcel: Parcel) {
    change(|window| window.ui.open_files(parcel.0));
}

#[wasm_bindgen]
pub fn warn(warning: &str) {
    change(|window| window.ui.warn(warning));
}

/// The time that `wakeIn` asked for has come.
#[wasm_bindgen]
pub fn wake() {
    change(Window::wake);
}

/// Another tab has changed what is stored under `key`.
#[wasm_bindgen(js_name = noteChange)]
pub fn note_change(key: &str) {
    if let Some(path) = storage::file_of(key) {
        HOST.note_change(path);
        change(|_| {});
    }
}

/// Called in a worker, on a copy of the game's memory. Gives the address of what is found: text that ends in a NUL.
#[wasm_bindgen]
pub fn find(search: u32) -> usize {
    let mut search = HOST
        .jobs()
        .take_search(search)
        .expect("it was sent with this memory");
    (search.find() + "\0").leak().as_ptr().addr()
}

/// Takes what a worker has `found`, or nothing if it has failed.
#[wasm_bindgen]
pub fn conclude(search: u32, found: Option<String>) {
    let search = HOST.jobs().take_search(search);
    if let Some(search) = search {
        change(|window| window.tell(Input::Job(search.conclude(found.as_deref()))));
    }
}

#[wasm_bindgen(js_name = wantsMouse)]
pub fn wants_mouse() -> bool {
    WINDOW.with_borrow(|window| window.ui.wants_mouse())
}

#[wasm_bindgen(js_name = isPainting)]
pub fn is_painting() -> bool {
    WINDOW.with_borrow(|window| window.ui.is_painting())
}

#[wasm_bindgen(js_name = screenText)]
pub fn screen_text() -> String {
    WINDOW.with_borrow(Window::text)
}

//! The editor: keys and clicks in, bytes and screens out.

mod authors;
mod defining;
mod desk;
mod filing;
mod looks;
mod packs;
mod painting;
mod random_input;
mod routes;
mod trying;

mod codes;
mod companions;
mod packs;

mod damage;
mod depths;
mod desk;
mod packs;
mod playing;
mod reloading;
mod saving;
mod scores;

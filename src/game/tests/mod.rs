mod damage;
mod desk;
mod playing;
mod reloading;
mod saving;
mod scores;

mod damage;
mod depths;
mod desk;
mod playing;
mod reloading;
mod saving;
mod scores;

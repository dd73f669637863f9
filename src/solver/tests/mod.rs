mod against_the_oracle;
mod campaign;
mod drawn;
mod proofs;
mod winning;

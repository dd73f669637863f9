mod against_the_oracle;
mod broken_assumptions;
mod campaign;
mod drawn;
mod oracle;
mod proofs;
mod rules_met;
mod winning;

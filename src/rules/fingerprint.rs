//! A hash that never changes between releases or machines, for seeds and for the checks in saves.

/// 64-bit FNV-1a. Saved files hold its output, so it must stay exactly as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    pub fn bytes(self, bytes: &[u8]) -> Self {
        Self(bytes.iter().fold(self.0, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        }))
    }

    pub fn numbers(self, numbers: impl IntoIterator<Item = u64>) -> Self {
        numbers
            .into_iter()
            .fold(self, |print, number| print.bytes(&number.to_le_bytes()))
    }

    pub fn value(self) -> u64 {
        self.0
    }
}

impl std::fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[test]
fn matches_the_published_fnv_vector() {
    assert_eq!(
        Fingerprint::EMPTY.bytes(b"foobar").to_string(),
        "85944171f73967e8"
    );
}

//! A colour.

/// Red, green and blue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    /// Such as `0xff8800`.
    pub const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self(red, green, blue)
    }

    /// This colour, `percent` of the way to `other`.
    pub fn towards(self, other: Self, percent: u8) -> Self {
        let share = u16::from(percent.min(100));
        let mix = |from: u8, to: u8| {
            ((u16::from(from) * (100 - share) + u16::from(to) * share) / 100) as u8
        };
        Self(
            mix(self.0, other.0),
            mix(self.1, other.1),
            mix(self.2, other.2),
        )
    }

    /// As the eye sees it, roughly.
    pub fn brightness(self) -> u8 {
        self.0 / 3 + self.1 / 2 + self.2 / 6
    }

    /// Its highlight, which leans warm.
    pub fn light(self) -> Self {
        self.towards(Self::hex(0xfffce0), 45)
    }

    /// Its shadow, which leans cool.
    pub fn dark(self) -> Self {
        self.towards(Self::hex(0x101030), 42)
    }
}

impl From<[u8; 3]> for Rgb {
    fn from([red, green, blue]: [u8; 3]) -> Self {
        Self(red, green, blue)
    }
}

impl From<Rgb> for [u8; 3] {
    fn from(Rgb(red, green, blue): Rgb) -> Self {
        [red, green, blue]
    }
}

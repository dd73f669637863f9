//! The shuffle that GwentStone scripts expect: Java's `Collections.shuffle` on `java.util.Random`.

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const LOW_48_BITS: u64 = (1 << 48) - 1;

struct JavaRandom(u64);

impl JavaRandom {
    fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(11) & LOW_48_BITS;
        self.0 >> 17
    }

    fn below(&mut self, bound: u64) -> u64 {
        if bound.is_power_of_two() {
            return (bound * self.draw()) >> 31;
        }
        loop {
            let drawn = self.draw();
            if drawn - drawn % bound + bound - 1 < 1 << 31 {
                return drawn % bound;
            }
        }
    }
}

pub fn like_java<T>(items: &mut [T], seed: i32) {
    let mut random = JavaRandom((i64::from(seed) as u64 ^ MULTIPLIER) & LOW_48_BITS);
    for count in (2..=items.len()).rev() {
        items.swap(count - 1, random.below(count as u64) as usize);
    }
}

#[test]
fn gives_the_known_orders() {
    let known: [(i32, &[usize]); 3] = [
        (42, &[4, 6, 2, 1, 7, 9, 8, 5, 3, 0]),
        (1_230_021, &[3, 0, 4, 2, 1]),
        (-7, &[6, 1, 3, 5, 7, 4, 0, 2]),
    ];
    for (seed, order) in known {
        let mut items: Vec<usize> = (0..order.len()).collect();
        like_java(&mut items, seed);
        assert_eq!(items, order);
    }
}

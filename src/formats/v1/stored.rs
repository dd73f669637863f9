//! Converting between a live type and the frozen type that it is written as.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use crate::content::clean;
use crate::rules::{Impossible, Text};

/// A live type that is written down as `Frozen`.
pub trait StoredAs<Frozen>: Sized {
    fn store(&self) -> Frozen;

    /// Refuses only what the live type cannot hold. The rules judge the whole.
    fn restore(frozen: &Frozen) -> Result<Self, Impossible>;
}

/// Declares frozen types whose fields or variants are those of a live type, with their conversions.
///
/// The values of a tuple variant are given names, which are not written down. Once a live type
/// differs from its frozen one, this stops compiling: write that pair's [`StoredAs`] by hand.
macro_rules! frozen {
    () => {};
    (
        $(#[$meta:meta])*
        struct $name:ident for $live:ty {
            $($(#[$field_meta:meta])* $field:ident: $type:ty,)*
        }
        $($rest:tt)*
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub struct $name {
            $($(#[$field_meta])* $field: $type,)*
        }

        impl StoredAs<$name> for $live {
            fn store(&self) -> $name {
                $name { $($field: self.$field.store(),)* }
            }

            fn restore(frozen: &$name) -> Result<Self, Impossible> {
                Ok(Self { $($field: StoredAs::restore(&frozen.$field)?,)* })
            }
        }

        $crate::formats::v1::frozen! { $($rest)* }
    };
    (
        $(#[$meta:meta])*
        enum $name:ident for $live:ty {
            $(
                $variant:ident
                $(($($value:ident: $value_type:ty),*))?
                $({ $($field:ident: $type:ty),* })?,
            )*
        }
        $($rest:tt)*
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($variant $(($($value_type),*))? $({ $($field: $type),* })?,)*
        }

        impl StoredAs<$name> for $live {
            fn store(&self) -> $name {
                match self {$(
                    Self::$variant $(($($value),*))? $({ $($field),* })? => $name::$variant
                        $(($($value.store()),*))?
                        $({ $($field: $field.store()),* })?,
                )*}
            }

            fn restore(frozen: &$name) -> Result<Self, Impossible> {
                Ok(match frozen {$(
                    $name::$variant $(($($value),*))? $({ $($field),* })? => Self::$variant
                        $(($(StoredAs::restore($value)?),*))?
                        $({ $($field: StoredAs::restore($field)?),* })?,
                )*})
            }
        }

        $crate::formats::v1::frozen! { $($rest)* }
    };
}
pub(crate) use frozen;

macro_rules! stored_as_itself {
    ($($type:ty),*) => {$(
        impl StoredAs<$type> for $type {
            fn store(&self) -> Self {
                *self
            }

            fn restore(frozen: &Self) -> Result<Self, Impossible> {
                Ok(*frozen)
            }
        }
    )*};
}
stored_as_itself!(bool, u8, u32, i32, u64);

/// A place in a list, the same on every machine.
impl StoredAs<u32> for usize {
    fn store(&self) -> u32 {
        u32::try_from(*self).unwrap_or(u32::MAX)
    }

    fn restore(frozen: &u32) -> Result<Self, Impossible> {
        Ok(*frozen as Self)
    }
}

impl StoredAs<String> for Text {
    fn store(&self) -> String {
        self.to_string()
    }

    fn restore(frozen: &String) -> Result<Self, Impossible> {
        Ok(clean(frozen).into())
    }
}

impl<F, L: StoredAs<F>> StoredAs<F> for Arc<L> {
    fn store(&self) -> F {
        L::store(self)
    }

    fn restore(frozen: &F) -> Result<Self, Impossible> {
        L::restore(frozen).map(Self::new)
    }
}

impl<F, L: StoredAs<F>> StoredAs<Box<F>> for Box<L> {
    fn store(&self) -> Box<F> {
        Box::new(L::store(self))
    }

    fn restore(frozen: &Box<F>) -> Result<Self, Impossible> {
        L::restore(frozen).map(Self::new)
    }
}

impl<F, L: StoredAs<F>> StoredAs<Option<F>> for Option<L> {
    fn store(&self) -> Option<F> {
        self.as_ref().map(L::store)
    }

    fn restore(frozen: &Option<F>) -> Result<Self, Impossible> {
        frozen.as_ref().map(L::restore).transpose()
    }
}

macro_rules! stored_as_a_list {
    ($($list:ty),*) => {$(
        impl<F, L: StoredAs<F>> StoredAs<Vec<F>> for $list {
            fn store(&self) -> Vec<F> {
                self.iter().map(L::store).collect()
            }

            fn restore(frozen: &Vec<F>) -> Result<Self, Impossible> {
                frozen.iter().map(L::restore).collect()
            }
        }
    )*};
}
stored_as_a_list!(Vec<L>, VecDeque<L>, Arc<[L]>);

impl<F, L: StoredAs<F>, const N: usize> StoredAs<[F; N]> for [L; N] {
    fn store(&self) -> [F; N] {
        self.each_ref().map(L::store)
    }

    fn restore(frozen: &[F; N]) -> Result<Self, Impossible> {
        let items: Vec<L> = frozen.iter().map(L::restore).collect::<Result<_, _>>()?;
        items.try_into().map_err(|_| Impossible::Length)
    }
}

impl<FrozenKey: Ord, Key: StoredAs<FrozenKey> + Ord, F, L: StoredAs<F>>
    StoredAs<BTreeMap<FrozenKey, F>> for BTreeMap<Key, L>
{
    fn store(&self) -> BTreeMap<FrozenKey, F> {
        self.iter()
            .map(|(key, value)| (key.store(), value.store()))
            .collect()
    }

    fn restore(frozen: &BTreeMap<FrozenKey, F>) -> Result<Self, Impossible> {
        frozen
            .iter()
            .map(|(key, value)| Ok((Key::restore(key)?, L::restore(value)?)))
            .collect()
    }
}

impl<F1, F2, L1: StoredAs<F1>, L2: StoredAs<F2>> StoredAs<(F1, F2)> for (L1, L2) {
    fn store(&self) -> (F1, F2) {
        let (first, second) = self;
        (first.store(), second.store())
    }

    fn restore((first, second): &(F1, F2)) -> Result<Self, Impossible> {
        Ok((L1::restore(first)?, L2::restore(second)?))
    }
}

//! The kinds of thing that a file can name.

/// What a name stands for. Each kind has a catalog of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameKind {
    Enemy,
    Fighter,
    Class,
    Deck,
    Card,
    Item,
    Skill,
    Action,
}

impl NameKind {
    pub const ALL: [Self; 8] = [
        Self::Enemy,
        Self::Fighter,
        Self::Class,
        Self::Deck,
        Self::Card,
        Self::Item,
        Self::Skill,
        Self::Action,
    ];

    pub fn noun(self) -> &'static str {
        match self {
            Self::Enemy => "enemy",
            Self::Fighter => "fighter",
            Self::Class => "class",
            Self::Deck => "deck",
            Self::Card => "card",
            Self::Item => "item",
            Self::Skill => "skill",
            Self::Action => "action",
        }
    }

    /// To end "that is ...".
    pub fn described(self) -> &'static str {
        match self {
            Self::Enemy => "an enemy",
            Self::Fighter => "a band's fighter",
            Self::Class => "a rival's class",
            Self::Deck => "a deck",
            Self::Card => "a card",
            Self::Item => "an item",
            Self::Skill => "a fighter's skill",
            Self::Action => "a duel's action",
        }
    }

    /// To end "it goes in ...".
    pub fn used_in(self) -> &'static str {
        match self {
            Self::Enemy => "`like` under [enemies.x]",
            Self::Fighter => "`members` under [bands.x], or `like` under [allies.x]",
            Self::Class => "`class` under [rivals.x]",
            Self::Deck => "`deck` under [tables.x]",
            Self::Card => "`prize` under [tables.x], or a treasure with `kind = \"card\"`",
            Self::Item => "a treasure with `kind = \"item\"`",
            Self::Skill => "`skills` under [fighters.x]",
            Self::Action => {
                "`plan` under [rivals.x], or `actions` under [classes.x] in a data file"
            }
        }
    }

    /// The section in which a level can define more of them.
    pub fn section_in_a_level(self) -> Option<&'static str> {
        match self {
            Self::Fighter => Some("fighters"),
            Self::Item => Some("items"),
            Self::Skill => Some("skills"),
            Self::Enemy | Self::Class | Self::Deck | Self::Card | Self::Action => None,
        }
    }
}

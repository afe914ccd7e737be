//! The rules that set one kind of game apart from another, in one table.
//!
//! Files, JSON, tags, the levels of records and the choice of the next game all read the table.

use serde::{Deserialize, Serialize};

/// A row of the table.
pub(crate) struct Rule {
    /// The rule's name in files, in the settings and as a flag.
    pub name: &'static str,
    /// The rule's values, the default first.
    pub values: &'static [RuleValue],
    /// Returns the index in `values` of a kind's value.
    pub place_in: fn(Kind) -> usize,
    pub set: fn(&mut Kind, usize),
}

pub(crate) struct RuleValue {
    pub name: &'static str,
    pub help: &'static str,
}

macro_rules! rule_table {
    ($(#[doc = $doc:literal] $rule:ident: $Type:ident { $($Value:ident $name:literal $help:literal;)+ })+) => {
        $(
            #[doc = $doc]
            #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
            pub(crate) enum $Type { $(#[doc = $help] #[serde(rename = $name)] $Value),+ }

            impl $Type {
                pub(crate) const ALL: [Self; [$($name),+].len()] = [$(Self::$Value),+];

                pub(crate) fn name(self) -> &'static str {
                    [$($name),+][self as usize]
                }

                pub(crate) fn help(self) -> &'static str {
                    [$($help),+][self as usize]
                }
            }

            impl Default for $Type {
                fn default() -> Self {
                    Self::ALL[0]
                }
            }
        )+

        /// A game's variant rules. Games with the same size, mine count and variant share their
        /// records.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub(crate) struct Kind {
            /// Logic alone clears the board.
            pub no_guess: bool,
            $(pub $rule: $Type),+
        }

        /// Options for a [`Kind`], any of which may be unset.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default)]
        pub(crate) struct KindChoice {
            #[serde(skip_serializing_if = "Option::is_none")]
            pub no_guess: Option<bool>,
            $(pub $rule: Option<$Type>),+
        }

        impl KindChoice {
            /// Fills the unset options from `other`.
            pub(crate) fn or(self, other: Self) -> Self {
                Self { no_guess: self.no_guess.or(other.no_guess), $($rule: self.$rule.or(other.$rule)),+ }
            }

            pub(crate) fn unwrap_or(self, kind: Kind) -> Kind {
                Kind {
                    no_guess: self.no_guess.unwrap_or(kind.no_guess),
                    $($rule: self.$rule.unwrap_or(kind.$rule)),+
                }
            }
        }

        impl From<Kind> for KindChoice {
            fn from(kind: Kind) -> Self {
                Self { no_guess: Some(kind.no_guess), $($rule: Some(kind.$rule)),+ }
            }
        }

        pub(crate) const RULES: &[Rule] = &[$(Rule {
            name: stringify!($rule),
            values: &[$(RuleValue { name: $name, help: $help }),+],
            place_in: |kind| kind.$rule as usize,
            set: |kind, place| kind.$rule = $Type::ALL[place],
        }),+];
    };
}

rule_table! {
    /// What a game does about guesses. `analysis::Referee` applies it.
    guesses: Guesses {
        Luck "luck" "Any guess can hit a mine";
        Fair "fair" "A forced guess never hits a mine";
        Strict "strict" "A forced guess never hits a mine, and a needless one always does";
    }
    /// How hard a no-guess board is from its first dig. `solver::deal_graded` applies it.
    difficulty: Difficulty {
        Any "any" "As it comes";
        Easy "easy" "One number at a time is always enough";
        Medium "medium" "Several moves need two numbers read together";
        Hard "hard" "One or two moves need three or more numbers read together";
        Evil "evil" "Many moves need three or more numbers read together";
    }
    /// What the program plays for the player. `game::Assistant` applies it.
    assist: Assist {
        Off "off" "Every move is your own";
        Flags "flags" "An assist flags what one number proves, and sets no record";
        Obvious "obvious" "An assist plays what one number proves, and sets no record";
    }
}

impl Kind {
    /// The rules that are not at their ordinary value, each with the name of its value.
    pub(crate) fn unusual_rules(self) -> impl Iterator<Item = (&'static Rule, &'static str)> {
        let unusual = RULES.iter().filter(move |rule| (rule.place_in)(self) > 0);
        unusual.map(move |rule| (rule, rule.values[(rule.place_in)(self)].name))
    }

    /// A sentence for each unusual rule, to be shown before the game starts.
    pub(crate) fn notices(self) -> impl Iterator<Item = String> {
        self.unusual_rules().map(move |(rule, value)| {
            let help = rule.values[(rule.place_in)(self)].help;
            // What a grade means has no subject without its name.
            match rule.name {
                "difficulty" => format!("Graded {value}: {}.", help.to_lowercase()),
                _ => format!("{help}."),
            }
        })
    }

    /// A word for each unusual rule.
    pub(crate) fn tags(self) -> impl Iterator<Item = &'static str> {
        let unassisted = Self { assist: Assist::Off, ..self };
        let values = unassisted.unusual_rules().map(|(_, value)| value);
        values.chain(self.assist.is_on().then_some("assisted"))
    }

    /// Drops a difficulty that cannot be guaranteed. That takes a no-guess board whose mines never
    /// move.
    pub(crate) fn consistent(self) -> Self {
        if self.no_guess && !self.guesses.moves_mines() {
            return self;
        }
        Self { difficulty: Difficulty::Any, ..self }
    }

    /// Sets the rule `name` to `value`. `None` if there is no such rule or value.
    pub(crate) fn with_rule(mut self, name: &str, value: &str) -> Option<Self> {
        let rule = RULES.iter().find(|rule| rule.name == name)?;
        (rule.set)(&mut self, rule.values.iter().position(|known| known.name == value)?);
        Some(self)
    }
}

impl Guesses {
    pub(crate) fn moves_mines(self) -> bool {
        self != Self::Luck
    }
}

impl KindChoice {
    /// Fills unset options with those that a difficulty needs: no-guess, and mines that never move.
    pub(crate) fn with_what_it_implies(self) -> Self {
        if self.difficulty.and_then(Difficulty::grade).is_none() {
            return self;
        }
        self.or(Self { no_guess: Some(true), guesses: Some(Guesses::Luck), ..Self::default() })
    }
}

impl Difficulty {
    pub(crate) const GRADES: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    /// `None` if no grade is asked for.
    pub(crate) fn grade(self) -> Option<Self> {
        (self != Self::Any).then_some(self)
    }
}

impl Assist {
    pub(crate) fn is_on(self) -> bool {
        self != Self::Off
    }
}

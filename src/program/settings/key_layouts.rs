//! Where the letters of other alphabets sit on a QWERTY keyboard.

/// A layout's letters, and what the same keys give in QWERTY.
const LAYOUTS: [(&str, &str); 3] = [
    // Russian
    ("ёйцукенгшщзхъфывапролджэячсмитьбю", "`qwertyuiop[]asdfghjkl;'zxcvbnm,."),
    // Where Ukrainian and Belarusian differ from it
    ("іїєў", "s]'o"),
    // Greek
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
];

/// What the key that gave `letter` gives in QWERTY, in the same case.
pub(super) fn in_qwerty(letter: char) -> Option<char> {
    let small = letter.to_lowercase().next()?;
    let (_, latin) = LAYOUTS
        .iter()
        .flat_map(|(letters, qwerty)| letters.chars().zip(qwerty.chars()))
        .find(|&(other, _)| other == small)?;
    Some(if letter.is_uppercase() { latin.to_ascii_uppercase() } else { latin })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_has_a_key() {
        for (letters, qwerty) in LAYOUTS {
            assert_eq!(letters.chars().count(), qwerty.len(), "{letters}");
        }
    }
}

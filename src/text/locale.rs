//! The user's locale, such as `fr_FR.UTF-8`.

/// The environment variables that name the locale, in order of priority.
pub(crate) const VARIABLES: [&str; 3] = ["LC_ALL", "LC_CTYPE", "LANG"];

/// The user's country, in two small letters. Unit tests have none, wherever they are run.
pub(crate) fn country() -> Option<[u8; 2]> {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    country_of(&VARIABLES.into_iter().find_map(set)?).filter(|_| !cfg!(test))
}

fn country_of(locale: &str) -> Option<[u8; 2]> {
    let (_language, country) = locale.split(['.', '@']).next()?.split_once('_')?;
    let letters: [u8; 2] = country.to_ascii_lowercase().as_bytes().try_into().ok()?;
    letters.iter().all(u8::is_ascii_lowercase).then_some(letters)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_two_letters_are_a_country() {
        let found = ["zh_CN.GB18030", "fr_FR@euro", "C.UTF-8", "es_419", "a_é", ""].map(country_of);
        assert_eq!(found, [Some(*b"cn"), Some(*b"fr"), None, None, None, None]);
    }
}

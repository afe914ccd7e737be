//! Numbers, as they are shown to people.

use std::fmt::Display;

/// Seconds to two decimals. Rounded down, as on a stopwatch.
pub(crate) fn seconds(ms: u32) -> String {
    format!("{}.{:02}", ms / 1000, ms % 1000 / 10)
}

/// Seconds to one decimal, rounded down too.
pub(crate) fn tenths(ms: u32) -> String {
    format!("{}.{}", ms / 1000, ms % 1000 / 100)
}

/// Seconds to one decimal, for a mean, which no stopwatch has shown.
pub(crate) fn nearest_tenth(ms: u32) -> String {
    tenths(ms.saturating_add(50))
}

/// `1 mine`, `2 mines`.
pub(crate) fn count(n: usize, noun: &str) -> String {
    let ending = if noun.ends_with('s') { "es" } else { "s" };
    format!("{n} {noun}{}", if n == 1 { "" } else { ending })
}

/// `1st`, `12th`, `23rd`.
pub(crate) fn ordinal(n: usize) -> String {
    let ending = match (n % 100, n % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{n}{ending}")
}

/// A chance to the nearest percent, where that would not pass for a certainty.
/// Cells and sentences both round through here.
pub(crate) fn whole_percent(chance: f64) -> u8 {
    (chance * 100.0).round().clamp(1.0, 99.0) as u8
}

/// A chance in percent. Only certainty reads as 0% or 100%.
pub(crate) fn percent(chance: f64) -> String {
    match chance {
        0.0 => "0%".to_owned(),
        1.0 => "100%".to_owned(),
        ..0.005 => "<1%".to_owned(),
        0.995.. => ">99%".to_owned(),
        _ => format!("{}%", whole_percent(chance)),
    }
}

/// Two chances in percent, with a decimal if they would otherwise read the same.
pub(crate) fn percents_apart(first: f64, second: f64) -> [String; 2] {
    if percent(first) == percent(second) {
        [first, second].map(|chance| format!("{:.1}%", chance * 100.0))
    } else {
        [first, second].map(percent)
    }
}

/// The value, or a dash where it is undefined.
pub(crate) fn or_dash(value: Option<impl Display>) -> String {
    value.map_or_else(|| "-".to_owned(), |value| value.to_string())
}

/// A rate to two decimals, or a dash where it is undefined.
pub(crate) fn rate(value: Option<f64>) -> String {
    or_dash(value.map(|value| format!("{value:.2}")))
}

/// A ratio as a whole percentage, or a dash where it is undefined.
pub(crate) fn share(value: Option<f64>) -> String {
    or_dash(value.map(|value| format!("{:.0}%", value * 100.0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainty_reads_as_certain() {
        let shown = [0.0, 0.001, 0.5, 0.999, 1.0].map(percent);
        assert_eq!(shown, ["0%", "<1%", "50%", ">99%", "100%"]);
        assert_eq!(seconds(47_219), "47.21");
    }
}

//! Imports point downwards only, and never in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From the bottom up. A module may use those before it.
const LAYERS: &[&str] = &[
    "text",
    "error",
    "cancel",
    "budget",
    "files",
    "board",
    "game",
    "solver",
    "replay",
    "analysis",
    "report",
    "formats",
    "program",
    "program/render",
    "program/export",
    "program/settings",
    "program/library",
    "program/play",
    "program/tui",
    "program/cli",
    "program/harness",
];

/// Names from the crate's root, such as `["tui", "env", "Env"]`.
type Route = Vec<String>;

/// Words and single signs, with `::` as one, and without comments or a module of tests.
fn tokens(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut tokens: Vec<String> = Vec::new();
    for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let mut before = ' ';
        for c in line.chars() {
            match tokens.last_mut() {
                Some(last) if (is_word(before) && is_word(c)) || (last == ":" && c == ':') => {
                    last.push(c)
                }
                _ if c.is_whitespace() => {}
                _ => tokens.push(c.into()),
            }
            before = c;
        }
    }
    tokens
}

/// Reads one path, or a tree of them in braces, from the front of `tokens`.
fn read_tree(tokens: &mut &[String], mut route: Route, found: &mut Vec<Route>) {
    while let Some(token) = tokens.split_off_first() {
        match token.as_str() {
            "{" => {
                while tokens[0] != "}" {
                    read_tree(tokens, route.clone(), found);
                    let rest =
                        tokens.iter().position(|token| token == "," || token == "}").unwrap();
                    *tokens = &tokens[rest + usize::from(tokens[rest] == ",")..];
                }
                *tokens = &tokens[1..];
                return;
            }
            "crate" => route.clear(),
            "super" => _ = route.pop(),
            "self" => {}
            name => route.push(name.to_owned()),
        }
        if tokens.first().is_none_or(|token| token != "::") {
            break;
        }
        *tokens = &tokens[1..];
    }
    found.push(route);
}

/// All that `module` names: in a `use`, or by a path that starts with `crate` or `super`.
fn routes_in(module: &Route, source: &str) -> Vec<Route> {
    let (tokens, mut found) = (tokens(source), Vec::new());
    let mut rest = &tokens[..];
    while let [first, second, ..] = rest {
        let is_path = (first == "crate" || first == "super") && second == "::";
        if !is_path {
            rest = &rest[1..];
        }
        if is_path || first == "use" {
            read_tree(&mut rest, module.clone(), &mut found);
        }
    }
    found
}

/// Each module with what it names. Tests may use anything, and are left out.
struct Crate(BTreeMap<Route, Vec<Route>>);

impl Crate {
    fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let module = |(path, source): (&str, &str)| {
            let names = path.trim_end_matches(".rs").split(['/', '\\']);
            let module: Route =
                names.filter(|&name| name != "mod" && name != "lib").map(Into::into).collect();
            let routes = routes_in(&module, source);
            (module, routes)
        };
        Self(files.into_iter().filter(|(path, _)| !path.contains("test")).map(module).collect())
    }

    fn ours() -> Self {
        let sources = sources();
        Self::of(sources.iter().map(|(path, source)| (path.as_str(), source.as_str())))
    }

    /// The module that defines what `route` names, however often that is re-exported.
    fn home_of(&self, route: &[String]) -> Route {
        let depth = (0..=route.len()).rfind(|&depth| self.0.contains_key(&route[..depth])).unwrap();
        let (module, name) = (&route[..depth], route.get(depth));
        let is_its_source = |import: &&Route| {
            import.last() == name && import.len() > depth && self.0.contains_key(&import[..=depth])
        };
        self.0[module]
            .iter()
            .find(is_its_source)
            .map_or(module.to_vec(), |import| self.home_of(import))
    }

    /// Which module uses which, each named as far as the first folder or file that they do not share.
    fn uses(&self) -> BTreeSet<(Route, Route)> {
        let mut uses = BTreeSet::new();
        for (user, routes) in &self.0 {
            for used in routes.iter().map(|route| self.home_of(route)) {
                if let Some(depth) = user.iter().zip(&used).position(|(a, b)| a != b) {
                    uses.insert((user[..=depth].to_vec(), used[..=depth].to_vec()));
                }
            }
        }
        uses
    }

    fn upward_uses(&self) -> Vec<String> {
        let level = |module: &Route| LAYERS.iter().position(|&layer| layer == module.join("/"));
        let is_upward = |(user, used): &(Route, Route)| level(user) < level(used);
        let upward = self.uses().into_iter().filter(is_upward);
        upward.map(|(user, used)| format!("{} uses {}", user.join("/"), used.join("/"))).collect()
    }

    /// Drops the uses that lead nowhere or come from nowhere, until only circles are left.
    fn circular_uses(&self) -> Vec<String> {
        let mut uses = self.uses();
        loop {
            let (users, used): (BTreeSet<_>, BTreeSet<_>) = uses.iter().cloned().unzip();
            let before = uses.len();
            uses.retain(|(from, to)| users.contains(to) && used.contains(from));
            if uses.len() == before {
                return uses
                    .iter()
                    .map(|(from, to)| format!("{} uses {}", from.join("/"), to.join("/")))
                    .collect();
            }
        }
    }
}

/// The path below `src/`, and the text, of each source file.
fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let paths = walkdir::WalkDir::new(&root).into_iter().map(|file| file.unwrap().into_path());
    paths
        .filter(|path| path.extension() == Some("rs".as_ref()) && !path.ends_with("main.rs"))
        .map(|path| {
            (
                path.strip_prefix(&root).unwrap().display().to_string(),
                fs::read_to_string(&path).unwrap(),
            )
        })
        .collect()
}

#[test]
fn no_module_uses_one_above_it() {
    for module in Crate::ours().0.keys() {
        let is_layer = module.len() == 1 || (module.len() == 2 && module[0] == "program");
        assert!(
            !is_layer || LAYERS.contains(&module.join("/").as_str()),
            "{module:?} has no layer"
        );
    }
    assert_eq!(Crate::ours().upward_uses(), [""; 0]);
}

#[test]
fn no_modules_use_one_another_in_a_circle() {
    assert_eq!(Crate::ours().circular_uses(), [""; 0]);
}

#[test]
fn only_the_command_line_knows_clap() {
    for (path, source) in sources() {
        assert!(
            Path::new(&path).starts_with("program/cli")
                || !tokens(&source).contains(&"clap".to_owned()),
            "{path}"
        );
    }
}

#[test]
fn the_check_sees_through_groups_re_exports_and_super() {
    for import in [
        "use crate::{error::Error, replay::{self as log}};",
        "use crate::{Replay};",
        "fn f(_: crate::Replay) {}",
        "use super::super::replay::Replay;",
    ] {
        let code = Crate::of([
            ("lib.rs", "pub use replay::{Move, Replay};"),
            ("error.rs", ""),
            ("replay/mod.rs", "use crate::board::size::Size;"),
            ("board/mod.rs", ""),
            ("board/size.rs", import),
        ]);
        assert_eq!(code.upward_uses(), ["board uses replay"], "{import}");
        assert_eq!(code.circular_uses(), ["board uses replay", "replay uses board"], "{import}");
    }
}

//! The catalogue against the code that uses it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};

use super::catalogue::ENGLISH;

type Names = BTreeSet<String>;

fn is_name_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// Each message's id and the variables in it.
fn messages() -> BTreeMap<String, Names> {
    let mut messages = BTreeMap::new();
    for text in ENGLISH {
        for entry in parser::parse_runtime(*text).unwrap().body {
            let Entry::Message(message) = &entry else {
                continue;
            };
            let id = message.id.name.to_owned();
            let source = serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
            let after_dollars = source.split('$').skip(1);
            let variables =
                after_dollars.map(|rest| rest.chars().take_while(|&c| is_name_letter(c)).collect());
            let earlier = messages.insert(id.clone(), variables.collect());
            assert_eq!(earlier, None, "{id} is in the catalogue twice");
        }
    }
    messages
}

/// The id and the arguments' names of every use of the macro below a folder.
fn uses(folder: &Path) -> Vec<(String, Names)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(uses(&path));
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let lines = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        let code = lines.collect::<Vec<_>>().join("\n");
        found.extend(code.split(concat!("say", "!(")).skip(1).map(one_use));
    }
    found
}

fn one_use(call: &str) -> (String, Names) {
    let mut parts = call.splitn(3, '"').skip(1);
    let id = parts.next().unwrap().to_owned();
    let rest = parts.next().unwrap();
    let mut names = Names::new();
    let mut depth = 0;
    for (at, letter) in rest.char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let letters = rest[at + 1..].trim_start().chars();
                names.insert(letters.take_while(|&c| is_name_letter(c)).collect());
            }
            _ => {}
        }
    }
    names.remove("");
    (id, names)
}

fn all_uses() -> Vec<(String, Names)> {
    uses(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

#[test]
fn every_use_names_a_message_and_gives_exactly_its_variables() {
    let messages = messages();
    for (id, arguments) in all_uses() {
        assert_eq!(messages.get(&id), Some(&arguments), "{id}");
    }
}

#[test]
fn every_message_is_used() {
    let used: Names = all_uses().into_iter().map(|(id, _)| id).collect();
    let mut unused: Vec<String> = messages().into_keys().collect();
    unused.retain(|id| !used.contains(id));
    assert_eq!(unused, [""; 0]);
}

#[test]
fn numbers_choose_the_plural_and_have_their_thousands_separated() {
    assert_eq!(super::say!("press-count", count = 1), "1 press");
    assert_eq!(super::say!("press-count", count = 4096), "4,096 presses");
}

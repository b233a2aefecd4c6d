//! The catalogue against the code that uses it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};

use super::Language;
use super::catalogue::{CHINESE, COMMANDS, ENGLISH};

type Names = BTreeSet<String>;

fn is_name_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// Each message's id and the variables in it.
fn messages(files: &[&str]) -> BTreeMap<String, Names> {
    let mut messages = BTreeMap::new();
    for text in files {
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

fn english_messages() -> BTreeMap<String, Names> {
    messages(&[ENGLISH, &[COMMANDS]].concat())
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
    let messages = english_messages();
    for (id, arguments) in all_uses() {
        assert_eq!(messages.get(&id), Some(&arguments), "{id}");
    }
}

#[test]
fn every_message_is_used() {
    let used: Names = all_uses().into_iter().map(|(id, _)| id).collect();
    let mut unused: Vec<String> = english_messages().into_keys().collect();
    unused.retain(|id| !used.contains(id));
    assert_eq!(unused, [""; 0]);
}

#[test]
fn numbers_choose_the_plural_and_have_their_thousands_separated() {
    assert_eq!(super::say!("press-count", count = 1), "1 press");
    assert_eq!(super::say!("press-count", count = 4096), "4,096 presses");
}

#[test]
fn chinese_has_exactly_the_messages_that_english_has() {
    let english: Names = messages(ENGLISH).into_keys().collect();
    let chinese: Names = messages(CHINESE).into_keys().collect();
    let in_only_one: Vec<&String> = english.symmetric_difference(&chinese).collect();
    assert_eq!(in_only_one, [""; 0]);
}

#[test]
fn chinese_uses_no_variable_that_english_lacks() {
    let english = messages(ENGLISH);
    for (id, variables) in messages(CHINESE) {
        assert!(variables.is_subset(&english[&id]), "{id}");
    }
}

#[test]
fn the_window_uses_no_message_that_only_the_commands_have() {
    let commands = messages(&[COMMANDS]);
    for folder in ["window", "export", "picture"] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("src")
            .join(folder);
        for (id, _) in uses(&path) {
            assert!(!commands.contains_key(&id), "{id}");
        }
    }
}

/// The window lights a line of pseudocode by its number.
#[test]
fn pseudocode_has_the_same_lines_in_both_languages() {
    let indents = |language: Language, id: &str| -> Vec<usize> {
        language.make_current();
        let code = super::message(id, Vec::new());
        code.lines()
            .map(|line| line.len() - line.trim_start().len())
            .collect()
    };
    let mut ids: Vec<String> = messages(ENGLISH).into_keys().collect();
    ids.retain(|id| id.starts_with("lesson-code-"));
    assert!(ids.len() >= 8);
    for id in ids {
        assert_eq!(
            indents(Language::SimplifiedChinese, &id),
            indents(Language::English, &id),
            "{id}"
        );
    }
}

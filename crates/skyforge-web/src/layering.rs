//! Checks that imports run one way.

use std::fs;
use std::path::{Path, PathBuf};

/// What follows `prefix` wherever that occurs in the sources under `path`.
fn names_after(prefix: &str, path: &Path) -> Vec<String> {
    let Ok(entries) = fs::read_dir(path) else {
        let source = fs::read_to_string(path.with_extension("rs")).unwrap();
        let name = |rest: &str| rest.chars().take_while(|&letter| letter.is_alphanumeric() || letter == '_').collect();
        return source.split(prefix).skip(1).map(name).collect();
    };
    entries.flat_map(|entry| names_after(prefix, &entry.unwrap().path())).collect()
}

fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name)
}

fn modules_in(file: &str) -> Vec<&str> {
    file.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')).collect()
}

#[test]
fn a_module_imports_only_from_those_listed_after_it() {
    let modules: Vec<&str> =
        modules_in(include_str!("main.rs")).into_iter().filter(|&name| name != "layering").collect();
    assert!(modules.len() > 10);
    for (index, module) in modules.iter().enumerate() {
        for imported in names_after("crate::", &source(module)) {
            assert!(modules[index..].contains(&imported.as_str()), "{module} imports {imported}");
        }
    }
}

#[test]
fn no_screen_imports_another() {
    for screen in modules_in(include_str!("screens/mod.rs")) {
        for imported in names_after("crate::screens::", &source("screens").join(screen)) {
            assert_eq!(imported, screen);
        }
    }
}

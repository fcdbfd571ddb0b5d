//! `skyforge-lab draw`, as a user runs it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use skyforge_core::{BuiltInLayout, Item, Stage, Theme};
use skyforge_raster::Pixmap;
use skyforge_words::Generator;

/// The picture that it wrote, or else what it said.
fn draw(name: &str, arguments: &[&str]) -> Result<Pixmap, String> {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_file(&file);
    let mut command = Command::new(env!("CARGO_BIN_EXE_skyforge-lab"));
    let output = command.arg("draw").args(arguments).arg("--out").arg(&file).output().unwrap();
    assert_eq!(file.exists(), output.status.success());
    Pixmap::load_png(file).map_err(|_| String::from_utf8(output.stderr).unwrap())
}

fn code_of(prompt: &str) -> String {
    Item::Fighter(Generator::with_packs(skyforge_packs::ALL).forge(prompt, 0).unwrap().design).code()
}

#[test]
fn a_prompt_its_code_and_a_link_give_one_picture() {
    let (code, draw) = (code_of("fire ninja"), |arguments: &[&str]| draw("same.png", arguments).unwrap());
    let picture = draw(&["fire ninja"]);
    assert_eq!((picture.width(), picture.height()), (512, 512));
    let (link, broken) = (format!("https://example.org/game/#{code}"), format!("{}\n{}", &code[..30], &code[30..]));
    for arguments in [&["fire", "ninja"][..], &[&code], &[&link], &[&broken]] {
        assert!(draw(arguments) == picture, "{arguments:?}");
    }
    assert!(draw(&["ice dragon"]) != picture);
    assert!(draw(&["zorblax"]) != draw(&["zorblax", "--variation", "1"]));
}

#[test]
fn the_fighter_is_large_whole_and_in_its_own_colours() {
    for prompt in ["fire ninja", "knight with a spear", "giant wizard with wings and a scythe", "fighter 2-handed"] {
        let picture = draw("whole.png", &[prompt]).unwrap();
        let ground = picture.pixels()[0];
        let drawn: Vec<usize> = (0..512 * 512).filter(|&at| picture.pixels()[at] != ground).collect();
        assert!(drawn.len() > 512 * 512 / 10, "{prompt}");
        assert!(drawn.iter().all(|at| [at % 512, at / 512].iter().all(|along| (4..508).contains(along))), "{prompt}");
        let colors: BTreeSet<_> = picture.data().chunks(4).map(|rgba| [0, rgba[0], rgba[1], rgba[2]]).collect();
        let palette = Generator::with_packs(skyforge_packs::ALL).forge(prompt, 0).unwrap().design.skin().body.palette;
        assert!(colors.contains(&palette.primary.to_be_bytes()), "{prompt}");
    }
}

#[test]
fn bad_input_is_explained_and_writes_nothing() {
    let (code, long) = (code_of("fire ninja"), "x".repeat(201));
    let stage = Item::Stage(Stage::from_layout(BuiltInLayout::Anvil, Theme::Ruins)).code();
    let cases: [(&[&str], &str); 7] = [
        (&[], "required"),
        (&[&long], "200"),
        (&[&code[..40]], "the code is refused"),
        (&["fighter9-AAAA"], "newer"),
        (&[&stage], "of a stage"),
        (&["https://example.org/game/"], "holds no fighter"),
        (&[&code, "--variation", "2"], "needs a prompt"),
    ];
    for (arguments, cause) in cases {
        let said = draw("bad.png", arguments).unwrap_err();
        assert!(said.contains(cause), "{said}");
    }
    assert!(draw("no-such-folder/a.png", &["ninja"]).unwrap_err().contains("could not write"));
}

//! A browser folds text with its own tables, and must read a prompt as a native program does.

use skyforge_words::{Generator, fold, lowercase, uppercase};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

#[test]
fn text_folds_alike() {
    assert_eq!(
        fold("Jose\u{301} ＳＴＲＡßE Việt ﾈｺ か\u{3099} И\u{306} \u{1100}\u{1169} 👩🏿‍🚀"),
        "jose strasse viet ネコ が й 고 👩🚀"
    );
}

#[test]
fn letter_case_changes_alike() {
    assert_eq!([lowercase("ΟΔΟΣ İ КОТ É"), uppercase("ßéкот猫")], ["οδος i\u{307} кот é", "SSÉКОТ猫"]);
}

#[test]
fn every_script_gives_the_fighter_of_its_english() {
    let generator = Generator::with_packs(skyforge_packs::ALL);
    let forge = |prompt| generator.forge(prompt, 3).unwrap().design.with_name("");
    for prompt in ["ｒｅｄ 🐘", "éléphant rouge", "con voi màu đỏ", "красный слон", "लाल हाथी", "赤いｿﾞｳ", "빨간 코끼리"]
    {
        assert_eq!(forge(prompt), forge("red elephant"), "{prompt}");
    }
}

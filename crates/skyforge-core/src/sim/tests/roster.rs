use super::scene::*;

#[test]
fn no_two_fighters_share_a_swing_or_a_special() {
    let kits: Vec<_> = Character::ALL.iter().map(|&c| Setup::clash([c; 2], 0).kit(One).clone()).collect();
    for (index, kit) in kits.iter().enumerate() {
        assert!(kits[..index].iter().all(|other| other.light != kit.light && other.special != kit.special));
    }
}

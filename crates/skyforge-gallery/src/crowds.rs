//! Matches of four: labels, teams, copies of one fighter, markers and a team's win.

use anyhow::Result;
use glam::Vec2;
use skyforge_art::presentation::Finale;
use skyforge_core::{BuiltInLayout, Character, Design, MatchRules, Team, Theme};
use skyforge_words::Generator;

use super::Sheet;
use super::bout::Bout;

pub fn save() -> Result<()> {
    let dog = Generator::with_packs(skyforge_packs::ALL).forge("dog", 0).expect("the prompt has words").design;
    let mixed = [Character::Vanta, Character::Kora, Character::Atlas, Character::Mira].map(Design::of);
    let (ninjas, dogs) = ([Character::Cinder; 4].map(Design::of), [(); 4].map(|()| dog.clone()));
    let [a, b, ..] = Team::ALL;
    let (alone, teams) = (MatchRules::USUAL, MatchRules { teams: Some([a, b, a, b]), stocks: 1, ..MatchRules::USUAL });
    type Arrange = fn(&mut Bout);
    let scenes: [(&str, &[Design; 4], MatchRules, Arrange); 6] = [
        ("the start of a team match", &mixed, teams, |bout| _ = bout.play(30)),
        ("a huddle", &mixed, teams, |bout| _ = bout.play(260)),
        ("four of one figure", &ninjas, alone, |bout| _ = bout.play(30)),
        ("four of one picture", &dogs, alone, |bout| _ = bout.play(30)),
        ("markers", &mixed, alone, out_of_view),
        ("a team's win", &mixed, teams, |bout| {
            bout.until(|runner| runner.presentation.finale.as_ref().is_some_and(Finale::has_played_out));
        }),
    ];
    let sheet = Sheet { name: "crowds", columns: 2, cell_width: 960.0, cell_height: 540.0 };
    let mut themes = Theme::ALL.iter().step_by(2);
    sheet.save(&scenes, |painter, (caption, designs, rules, arrange)| {
        let mut bout = Bout::new(*designs, BuiltInLayout::Summit, rules, 1);
        arrange(&mut bout);
        bout.shoot(painter, &sheet, *themes.next().expect("there are themes to spare"));
        (*caption).into()
    })
}

/// Only a very hard launch outruns the camera, so the figures are put there.
fn out_of_view(bout: &mut Bout) {
    let places = [(-600.0, 500.0), (100.0, -60.0), (640.0, 330.0), (770.0, 350.0)];
    for (animator, feet) in bout.play(240).runner.presentation.animators.iter_mut().zip(places) {
        animator.pose.feet = Vec2::from(feet);
        animator.ribbon.points.fill(animator.pose.feet);
    }
}

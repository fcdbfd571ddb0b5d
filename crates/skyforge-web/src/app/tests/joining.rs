use super::*;
use crate::input::ControlSet;
use crate::input::controls::Steer;
use crate::input::pads::Reading;
use crate::input::touch_scheme::Scheme;

const A: u32 = 1;
const WASD: &str = "Keys WASD";
const ARROWS: &str = "Keys ↑←↓→";

/// The Forge's menu, with pads that are plugged in and idle.
struct Room {
    app: App,
    pads: Vec<Reading>,
}

impl Room {
    fn with_pads(count: u32) -> Self {
        let pads = (0..count).map(|index| Reading { index, is_standard: true, ..Default::default() }).collect();
        let mut room = Self { app: App::new(1, None), pads };
        room.app.apply(Effect::OpenMenu(Mode::Forge));
        room.app.read_pads(&room.pads, 0.0);
        room
    }

    /// Returns what the press asks of the screen.
    fn press(&mut self, pad: usize) -> Option<Steer> {
        self.pads[pad].buttons = A;
        let steer = self.app.read_pads(&self.pads, 0.0)[pad];
        self.pads[pad].buttons = 0;
        self.app.read_pads(&self.pads, 0.0);
        steer
    }

    fn seat_people(&mut self, count: usize) {
        let forge = &mut self.app.library.picks.forge;
        (forge.seats, forge.controllers) = (count, [Controller::Person; 4]);
    }

    /// What each seat is played with.
    fn seats(&self) -> Vec<String> {
        let (forge, hints) = (&self.app.library.picks.forge, self.app.context().hints);
        forge.players().map(|player| hints.controls_name(player).unwrap_or(forge.controllers[player].name())).collect()
    }

    /// The numbers of the players whom a press of `set` reaches.
    fn reached_by(&mut self, ControlSet { device, place }: ControlSet) -> Vec<u8> {
        for input in [Input::LIGHT, Input::NONE] {
            self.app.hold(device, PlayerId::ALL.map(|one| if one == place { input } else { Input::NONE }));
        }
        let seating = self.app.seating();
        let [inputs, _] = [(); 2].map(|()| self.app.devices.take_inputs(seating));
        PlayerId::ALL.into_iter().filter(|&player| inputs[player].holds(Input::LIGHT)).map(PlayerId::number).collect()
    }

    fn fight_with(&mut self, set: ControlSet) {
        self.app.apply(FIGHT);
        self.reached_by(set);
        self.app.apply(Effect::OpenMenu(Mode::Forge));
        self.app.advance(1.0);
    }
}

#[test]
fn four_pads_join_in_the_order_of_their_presses() {
    let mut room = Room::with_pads(4);
    assert_eq!([2, 0, 3, 1].map(|pad| room.press(pad)), [Some(Steer::Join); 4]);
    assert_eq!(room.seats(), ["Pad 3", "Pad 1", "Pad 4", "Pad 2"]);
    assert_eq!(PlayerId::ALL.map(|place| room.reached_by(ControlSet::pad(place))), [[2], [4], [1], [3]]);
    assert_eq!((room.press(1), room.app.context().hints.invitation()), (Some(Steer::Confirm), None));
}

#[test]
fn two_on_the_keyboard_and_two_pads_each_reach_one_fighter() {
    let mut room = Room::with_pads(2);
    assert_eq!(room.app.context().hints.invitation().unwrap(), "Press N or a second pad's button to join");
    assert_eq!(ControlSet::KEYS.map(|set| room.app.join_with(set, false)), [false, true]);
    [0, 1].into_iter().for_each(|pad| assert_eq!(room.press(pad), Some(Steer::Join)));
    assert_eq!(room.seats(), [WASD, ARROWS, "Pad 1", "Pad 2"]);
    room.app.apply(FIGHT);
    let sets = ControlSet::KEYS.into_iter().chain(PlayerId::PAIR.map(ControlSet::pad));
    assert_eq!(sets.map(|set| room.reached_by(set)).collect::<Vec<_>>(), [[1], [2], [3], [4]]);
}

#[test]
fn people_who_were_seated_without_a_press_share_out_what_there_is() {
    let mut room = Room::with_pads(1);
    room.seat_people(4);
    assert_eq!(room.seats(), [WASD, ARROWS, "Pad 1", "Player"]);
    assert_eq!(room.app.context().hints.movement(PlayerId::Four), "Press a button on a pad");
    room.app.apply(FIGHT);
    room.pads.push(Reading { index: 1, is_standard: true, ..Default::default() });
    room.app.read_pads(&room.pads, 0.0);
    assert_eq!(room.seats(), [WASD, ARROWS, "Pad 1", "Pad 2"]);
}

#[test]
fn a_friend_joins_a_player_who_has_fought_and_undo_makes_the_pad_that_players() {
    let mut room = Room::with_pads(1);
    room.fight_with(ControlSet::KEYS[0]);
    assert_eq!((room.press(0), room.seats()), (Some(Steer::Join), vec![WASD.to_owned(), "Pad 1".into()]));
    room.app.apply(room.app.offer().unwrap().1);
    assert_eq!((room.press(0), room.seats()), (Some(Steer::Confirm), vec!["Pad 1".to_owned(), "CPU 1".into()]));
}

#[test]
fn a_lone_player_who_fights_with_the_arrows_does_not_join_twice() {
    let mut room = Room::with_pads(0);
    room.fight_with(ControlSet::KEYS[1]);
    assert_eq!(ControlSet::KEYS.map(|set| room.app.join_with(set, false)), [false; 2]);
    room.seat_people(2);
    assert_eq!(room.seats(), [WASD, ARROWS]);
}

#[test]
fn handing_a_seat_to_the_cpu_does_not_take_it_back_until_after_a_match() {
    let mut room = Room::with_pads(2);
    [0, 1].into_iter().for_each(|pad| _ = room.press(pad));
    room.app.library.picks.forge.controllers[1] = Controller::EASIEST_CPU;
    assert_eq!((room.press(1), room.seats()[1].as_str()), (Some(Steer::Confirm), "CPU 1"));
    room.fight_with(ControlSet::pad(PlayerId::One));
    assert_eq!((room.press(1), room.seats()[1].as_str()), (Some(Steer::Join), "Pad 2"));
}

#[test]
fn the_seats_after_a_removed_one_keep_their_pads() {
    let mut room = Room::with_pads(4);
    (0..4).for_each(|pad| _ = room.press(pad));
    room.app.apply(Effect::RemoveSeat(PlayerId::Two));
    assert_eq!(room.seats(), ["Pad 1", "Pad 3", "Pad 4"]);
    room.press(1);
    assert_eq!(room.seats(), ["Pad 1", "Pad 3", "Pad 4", "Pad 2"]);
}

#[test]
fn a_removed_seat_comes_back_whole_with_undo() {
    let mut room = Room::with_pads(4);
    (0..4).for_each(|pad| _ = room.press(pad));
    let before = (room.seats(), room.app.library.picks.clone());
    room.app.apply(Effect::RemoveSeat(PlayerId::Two));
    room.app.apply(room.app.offer().unwrap().1);
    assert_eq!((room.seats(), room.app.library.picks.clone()), before);
}

#[test]
fn neither_a_fifth_person_nor_a_guest_takes_the_others_off_the_menu() {
    let mut room = Room::with_pads(4);
    (0..4).for_each(|pad| _ = room.press(pad));
    assert!(room.app.join_with(ControlSet::KEYS[1], false));
    let are_stopped = PlayerId::ALL.map(|place| room.app.is_guests_way_out(ControlSet::pad(place), Steer::Back));
    assert_eq!(are_stopped, [false, true, true, true]);
}

#[test]
fn the_touch_buttons_are_for_those_without_a_pad() {
    let mut room = Room::with_pads(2);
    room.app.devices.last_used.note_touch();
    [0, 1].into_iter().for_each(|pad| _ = room.press(pad));
    room.seat_people(3);
    assert!(Scheme::of(&room.app.context().hints) == Scheme::Solo(PlayerId::Three));
    room.seat_people(4);
    assert!(Scheme::of(&room.app.context().hints) == Scheme::Full(Mode::Forge, [PlayerId::Three, PlayerId::Four]));
    assert_eq!(room.seats(), ["Pad 1", "Pad 2", "Touch", "Touch"]);
    assert_eq!(room.reached_by(ControlSet::touch(PlayerId::Four)), [4]);
}

#[test]
fn clash_keeps_its_sides_and_does_not_miss_a_third_pad() {
    let mut room = Room::with_pads(3);
    [2, 0].into_iter().for_each(|pad| _ = room.press(pad));
    room.app.apply(Effect::OpenMenu(Mode::Clash));
    room.app.apply(FIGHT);
    assert_eq!(PlayerId::ALL.map(|place| room.reached_by(ControlSet::pad(place))), [&[1][..], &[2], &[], &[]]);
    room.app.read_pads(&room.pads[..2], 0.0);
    assert_eq!(room.app.screen(), Screen::Fight);
}

#[test]
fn one_device_letting_go_leaves_what_another_holds() {
    let mut app = App::new(1, None);
    app.hold(Device::Keyboard, [Input::JUMP]);
    [Input::JUMP, Input::NONE].into_iter().for_each(|input| app.hold(Device::Touch, [input]));
    let seating = app.seating();
    assert_eq!([(); 3].map(|()| app.devices.take_inputs(seating)[0]), [Input::JUMP; 3]);
}

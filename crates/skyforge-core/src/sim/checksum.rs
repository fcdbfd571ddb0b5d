//! A digest over a fixed list of fields. Recordings hold these values, so the list and its order must not change.

use std::hash::Hasher;

use fnv::FnvHasher;
use glam::Vec2;

use super::fight::State;
use super::{Fighter, Projectile};

impl State {
    pub fn checksum(&self) -> u64 {
        let mut digest = Digest(FnvHasher::default());
        digest.whole(self.tick);
        digest.whole(self.hitstop_ticks);
        for (fighter, projectiles) in self.fighters.iter().zip(self.projectiles.iter()) {
            digest.fighter(fighter);
            digest.whole(projectiles.len() as u32);
            projectiles.iter().for_each(|projectile| digest.projectile(projectile));
        }
        digest.0.finish()
    }
}

struct Digest(FnvHasher);

impl Digest {
    fn fighter(&mut self, fighter: &Fighter) {
        self.vector(fighter.position);
        self.vector(fighter.velocity);
        self.real(fighter.facing);
        self.real(fighter.health);
        self.real(fighter.shield);
        self.whole(fighter.stocks);
        self.whole(fighter.grounded);
        self.whole(fighter.action_ticks);
        self.whole(fighter.action_length);
        self.whole(fighter.invulnerable_ticks);
        fighter.cooldown_ticks.iter().for_each(|&ticks| self.whole(ticks));
    }

    fn projectile(&mut self, projectile: &Projectile) {
        self.vector(projectile.position);
        self.vector(projectile.velocity);
        self.whole(projectile.age_ticks);
    }

    fn vector(&mut self, vector: Vec2) {
        self.real(vector.x);
        self.real(vector.y);
    }

    fn real(&mut self, value: f32) {
        // Adding zero turns -0 into 0.
        self.whole((value + 0.0).to_bits());
    }

    fn whole(&mut self, value: impl Into<u32>) {
        self.0.write(&value.into().to_le_bytes());
    }
}

//! Particle shapes: one filled path each, fitting a circle of radius 1.

pub const STAR: &str = "M0-1 .26-.36 .95-.31 .43 .14 .59 .81 0 .45-.59 .81-.43 .14-.95-.31-.26-.36z";
pub const TWINKLE: &str = "M0-1Q.1-.1 1 0 .1 .1 0 1-.1 .1-1 0-.1-.1 0-1z";
pub const SHARD: &str = "M1 0-.3 .4-1 0-.5-.35z";
pub const LEAF: &str = "M-1 0Q-.3-.9 1 0-.1 .9-1 0z";
pub const DROP: &str = "M0-1 .5 .05A.6 .6 0 1 1-.5 .05z";
pub const FLAME: &str = "M.1-1Q.1-.5 .5-.1C1 .6 .3 1 0 1S-1 .6-.5-.4L-.3 0Q-.4-.6 .1-1z";
pub const BOLT: &str = "M.3-.95-.6 .15h.5L-.3 .95 .6-.2H.1z";
pub const NOTE: &str = "M-.05-.95Q.9-.6 .65 0 .5-.4 .15-.45V.5A.42 .36 0 1 1-.05 .2z";
pub const ROCK: &str = "M-.9-.2-.3-.85 .55-.7 .95 .1 .4 .8-.55 .7z";
pub const FLAKE: &str = "M0-1 .2-.6 .13-.22 .42-.47 .87-.5 .62-.13 .26 0 .62 .13 .87 .5 .42 .47 .13 .22 .2 .6 0 1\
    -.2 .6-.13 .22-.42 .47-.87 .5-.62 .13-.26 0-.62-.13-.87-.5-.42-.47-.13-.22-.2-.6z";
pub const CRESCENT: &str = "M-.3-.9A.93 .93 0 1 1-.3 .9 .95 .95 0 0 0-.3-.9z";

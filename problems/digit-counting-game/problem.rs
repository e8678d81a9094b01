use crate::kit::*;

programs!(reference);

fn reference(base: usize, turns: usize, players: usize, player: usize) -> String {
    let digits = (0..).flat_map(|number: usize| {
        let places = 0..=number.max(1).ilog(base);
        places.rev().map(move |place| b"0123456789ABCDEF"[number / base.pow(place) % base])
    });
    digits.skip(player - 1).step_by(players).take(turns).map(char::from).collect()
}

//! What messages call a colour.

use std::collections::BTreeSet;

use greenwave_traffic::*;

use crate::board::*;

/// A level without roads, with a flow for each colour as a file would give it.
fn painted(colors: &[&str]) -> Board {
    let mut board = colors.iter().fold(board(". ."), |board, _| board.flow((1, 0), (1, -1), 3, 4.0));
    for (flow, text) in board.level.flows.iter_mut().zip(colors) {
        let (name, rgb) = greenwave_input::color(text).unwrap();
        flow.color = Color { name, rgb };
    }
    board
}

fn words(colors: &[&str]) -> Vec<String> {
    let level = painted(colors).level;
    (0..colors.len()).map(|flow| level.color_words(flow)).collect()
}

#[test]
fn a_colour_is_called_by_an_everyday_word() {
    let colors = ["hotpink", "darkorchid", "darkorange", "gold", "#00f", "saddlebrown", "gray", "#111"];
    assert_eq!(words(&colors), ["pink", "purple", "orange", "gold", "blue", "brown", "grey", "black"]);
}

#[test]
fn shades_of_one_colour_are_told_apart() {
    assert_eq!(words(&["skyblue", "navy", "royalblue"]), ["light blue", "dark blue", "blue"]);
    assert_eq!(words(&["hotpink", "pink"]), ["dark pink", "pink"]);
    assert_eq!(words(&["red", "darkred", "salmon"]), ["red", "dark red", "light red"]);
    assert_eq!(words(&["blue", "skyblue", "dodgerblue"]), ["blue", "light blue", "light blue no. 2"]);
}

#[test]
fn flows_that_look_the_same_share_their_word() {
    assert_eq!(words(&["#ffd700", "gold", "navy", "#000080"]), ["gold", "gold", "blue", "blue"]);
}

#[test]
fn no_two_colours_of_the_fullest_level_share_their_words() {
    let codes: Vec<String> = (0..256_u32).map(|index| format!("#{:06x}", index * 0x00_fe31)).collect();
    let words = words(&codes.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(words.iter().collect::<BTreeSet<_>>().len(), codes.len());
}

#[test]
fn a_loss_is_told_in_those_words() {
    let failure = painted(&["hotpink"]).loses();
    assert!(failure.why.starts_with("The pink cars can't reach"), "{}", failure.why);
}

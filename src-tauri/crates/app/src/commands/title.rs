//! The town on the title screen. It needs no open level.

use greenwave_game::title::{self, TitleScene};
use greenwave_traffic::Ticks;

use crate::handler::Bytes;
use crate::host::Reply;
use crate::request::Request;

pub fn title_scene(_: &Request) -> Reply<TitleScene> {
    Ok(title::scene())
}

pub fn step_title(_: &Request, first: Ticks, count: u32) -> Reply<Bytes> {
    Ok(Bytes(title::frames(first, count)))
}

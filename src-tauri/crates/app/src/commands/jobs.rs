//! Giving up on long work.

use crate::host::Reply;
use crate::jobs::Lane;
use crate::request::Request;

pub fn cancel_job(request: &Request) -> Reply<()> {
    request.cancel(Lane::Foreground);
    Ok(())
}

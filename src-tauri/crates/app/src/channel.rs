//! Messages to the page that are not the answer to a request.

use std::marker::PhantomData;

use parking_lot::Mutex;
use serde::Serialize;

use crate::host::Sender;

/// As a handler's argument, this is a function that the page passes, and that gets each message.
pub struct Channel<T> {
    sender: Sender,
    message: PhantomData<fn(T)>,
}

impl<T: Serialize> Channel<T> {
    pub fn new(sender: Sender) -> Self {
        Self { sender, message: PhantomData }
    }

    pub fn send(&self, message: T) {
        match serde_json::to_string(&message) {
            Ok(json) => (self.sender)(json),
            Err(error) => log::error!("A message can't be sent to the page: {error}"),
        }
    }
}

/// A channel that outlasts its request. A page that has been loaded again replaces it.
pub struct Subscription<T>(Mutex<Option<Channel<T>>>);

impl<T> Default for Subscription<T> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

impl<T: Serialize> Subscription<T> {
    pub fn set(&self, channel: Channel<T>) {
        *self.0.lock() = Some(channel);
    }

    /// Returns whether a page has subscribed.
    pub fn send(&self, message: T) -> bool {
        self.0.lock().as_ref().map(|channel| channel.send(message)).is_some()
    }
}

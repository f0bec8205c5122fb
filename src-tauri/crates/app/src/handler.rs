//! Makes a plain function into a command. Its signature says how to read the arguments, how to write the answer,
//! and what both are called in TypeScript.

use greenwave_game::Fault;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ts_rs::TS;

use crate::channel::Channel;
use crate::host::Reply;
use crate::request::Request;

/// A line in the list of commands.
pub struct Declaration<const N: usize> {
    pub group: &'static str,
    pub name: &'static str,
    pub arguments: [&'static str; N],
    /// What the page's client calls it, if not by its name.
    pub alias: Option<&'static str>,
    pub docs: &'static [&'static str],
}

/// What reads the list of commands: the router, or the writer of the page's client.
pub trait Registry {
    fn add<Types, const N: usize>(&mut self, command: Declaration<N>, handler: impl Handler<Types, N>);
}

/// Gives Rust types their names in TypeScript.
pub trait TypeNames {
    fn of<T: TS + 'static>(&mut self) -> String;
}

/// What a command sends back.
#[derive(Debug)]
pub enum Answer {
    Json(String),
    Bytes(Vec<u8>),
}

/// An answer that reaches the page as an `ArrayBuffer`, without passing through JSON.
pub struct Bytes(pub Vec<u8>);

/// What a handler can return.
pub trait Output {
    fn write(self) -> Reply<Answer>;
    fn type_name(names: &mut impl TypeNames) -> String;
}

impl<T: Serialize + TS + 'static> Output for T {
    fn write(self) -> Reply<Answer> {
        serde_json::to_string(&self).map(Answer::Json).map_err(Fault::broken)
    }

    fn type_name(names: &mut impl TypeNames) -> String {
        names.of::<T>()
    }
}

impl Output for Bytes {
    fn write(self) -> Reply<Answer> {
        Ok(Answer::Bytes(self.0))
    }

    fn type_name(_: &mut impl TypeNames) -> String {
        "ArrayBuffer".into()
    }
}

/// An argument as the page passes it, with the TypeScript name of its value or of its messages.
pub enum Parameter {
    Value(String),
    Channel(String),
}

/// What a handler can take.
pub trait Argument: Sized {
    fn read(value: &Value, request: &Request) -> Reply<Self>;
    fn parameter(names: &mut impl TypeNames) -> Parameter;
}

impl<T: DeserializeOwned + TS + 'static> Argument for T {
    fn read(value: &Value, _: &Request) -> Reply<Self> {
        T::deserialize(value).map_err(Fault::broken)
    }

    fn parameter(names: &mut impl TypeNames) -> Parameter {
        Parameter::Value(names.of::<T>())
    }
}

impl<T: Serialize + TS + 'static> Argument for Channel<T> {
    fn read(value: &Value, request: &Request) -> Reply<Self> {
        request.host.open_channel(&String::read(value, request)?).map(Self::new)
    }

    fn parameter(names: &mut impl TypeNames) -> Parameter {
        Parameter::Channel(names.of::<T>())
    }
}

/// An argument that is missing reads as `null`.
fn read<T: Argument>(request: &Request, name: &str, values: &Value) -> Reply<T> {
    T::read(&values[name], request)
        .map_err(|fault| Fault::broken(format!("invalid argument {name}: {fault}")))
}

/// A function of a [`Request`] and `N` arguments, whose types are the tuple `Types`.
pub trait Handler<Types, const N: usize>: Send + Sync + 'static {
    fn call(&self, request: &Request, names: [&str; N], values: &Value) -> Reply<Answer>;

    /// Its parameters, and the TypeScript name of its answer.
    fn signature(&self, names: &mut impl TypeNames) -> ([Parameter; N], String);
}

macro_rules! handler_of {
    ($count:literal $(, $name:ident: $type:ident)*) => {
        impl<F, Out: Output, $($type: Argument),*> Handler<($($type,)*), $count> for F
        where
            F: Fn(&Request, $($type),*) -> Reply<Out> + Send + Sync + 'static,
        {
            fn call(&self, request: &Request, [$($name),*]: [&str; $count], _values: &Value) -> Reply<Answer> {
                self(request, $(read(request, $name, _values)?),*)?.write()
            }

            fn signature(&self, names: &mut impl TypeNames) -> ([Parameter; $count], String) {
                ([$($type::parameter(names)),*], Out::type_name(names))
            }
        }
    };
}

handler_of!(0);
handler_of!(1, a: A);
handler_of!(2, a: A, b: B);
handler_of!(3, a: A, b: B, c: C);
handler_of!(4, a: A, b: B, c: C, d: D);
